import { nameOf, racePrompt, type Prompt } from '$shared/table';
import { canWalk, verbOf } from './offers';
import { SYMBOLS, UMBRELLA } from './pictures';
import { ending } from './result';
import type { Turn } from './turn.svelte';

const GUIDED_PICTURES: Record<string, string> = {
  place: 'common/arrow',
  throw: 'ice/dice',
  dots: 'ice/dot',
  luck: 'ice/rod',
  goal: 'ice/tub',
  any: 'ice/question',
  big: 'ice/fish-big',
  done: 'common/icon-check',
  switch: 'ice/boot',
  floes: 'ice/flag',
};

/** What the guide says while `seat` is on turn. */
export function promptOf(turn: Turn, seat: number): Prompt {
  const { snapshot } = turn.sitting;
  const { view, note, players } = snapshot;
  if (snapshot.over) return racePrompt(snapshot) ?? ending(snapshot);
  const params = { name: nameOf(players[seat]), goal: view.goal, points: view.big_points };
  if (turn.choices.moves.length === 0) return { ...watching(turn), params };
  const prompt = { ...asking(turn), params };
  if (!note || (note === 'switch' && turn.isWalking)) return prompt;
  return { id: `ice-guided-${note}`, params, picture: GUIDED_PICTURES[note] ?? prompt.picture };
}

function watching({ choices: { view }, isPast }: Turn): Prompt {
  const symbol = (view.phase === 'weather' ? view.blue : view.white)?.symbol;
  if (symbol && !isPast) return { id: `ice-watch-${symbol}`, picture: SYMBOLS[symbol] };
  return { id: 'ice-watch-turn', picture: view.phase === 'place' ? 'ice/footprints' : 'ice/dice' };
}

function asking(turn: Turn): Prompt {
  const { view, moves, aids } = turn.choices;
  if (view.phase === 'place') return { id: 'ice-prompt-place', picture: 'common/arrow' };
  if (view.phase === 'roll') return { id: 'ice-prompt-throw', picture: 'ice/dice' };
  if (view.phase === 'weather') {
    const picture = SYMBOLS[view.blue!.symbol!];
    const verbs = [...new Set(moves.map(verbOf))].filter((verb) => verb !== 'leave');
    if (turn.sitting.unasked === 'leave') return { id: 'ice-only-leave', picture: UMBRELLA };
    if (aids.forced) return { id: `ice-only-${verbs[0]}`, picture };
    const change = verbs.length > 1 ? view.blue!.symbol : verbs[0];
    return { id: moves.includes('leave') ? `ice-prompt-may-${change}` : `ice-prompt-${change}`, picture };
  }

  const symbol = view.white!.symbol!;
  if (!turn.hasWork && !canWalk(turn.choices))
    return { id: `ice-nothing-${symbol}`, picture: SYMBOLS[symbol] };
  if (turn.areDotsBound)
    return { id: moves.length > 1 ? 'ice-prompt-walk-all' : 'ice-only-step', picture: SYMBOLS.walk };
  if (turn.isWalking && turn.advice === 'done')
    return { id: 'ice-prompt-stay', picture: 'common/icon-check' };
  if (turn.isWalking && !turn.advice) return { id: 'ice-prompt-walk-or-stay', picture: SYMBOLS.walk };
  if (turn.isWalking) {
    const isStranded = symbol === 'any' && !turn.hasWork && !turn.isGuided;
    return { id: isStranded ? 'ice-prompt-move-on' : 'ice-prompt-walk', picture: SYMBOLS.walk };
  }
  if (symbol !== 'any') return { id: `ice-prompt-${symbol}`, picture: SYMBOLS[symbol] };
  if (!turn.advice) return { id: 'ice-prompt-any', picture: SYMBOLS.any };
  const tool = turn.use === 'fish' ? 'fish' : 'hack';
  return { id: `ice-prompt-${tool}`, picture: SYMBOLS[tool] };
}
