/** What the guide says. It is read aloud to the room, so only a picture may ever show a card in a hand. */
import { chancePhrase, hasListeners, type Forecast } from '$shared/coach';
import { isGuided } from '$shared/guided';
import { characterOf, nameOf, racePrompt, type Prompt } from '$shared/table';
import { isBoosted, needsOf } from '../boosts';
import { cardSprite, colourOf, DIVER, headSprite, netSprite } from '../cards';
import { endingOf } from '../ending';
import { castMove, diceOf, leadsTo, type Cast } from './casts';
import { THROW, type Turn } from './turn.svelte';
import type { JellySnapshot, Outcome } from '../types';

export const OUTCOME_PICTURES: Record<Outcome, string> = {
  rest: 'common/shell-closed',
  miss: 'jelly/net',
  hit: 'jelly/jar-full',
  mixed: 'jelly/jar-full',
  hits: 'jelly/jar-full',
  actions: 'jelly/card-supply',
};

/** The card that the viewer was last passed, until she passes one herself. */
export function giftOf({ events, you }: JellySnapshot): { from: number; card: string } | null {
  for (const { what } of [...events].reverse()) {
    if (what.kind !== 'pass') continue;
    if (what.seat === you) return null;
    if (what.to === you && what.card) return { from: what.seat, card: what.card };
  }
  return null;
}

/** The cards that were stolen from the viewer since she last passed one. */
export function lossesOf({ events, you }: JellySnapshot): string[] {
  const passed = events.findLastIndex(({ what }) => what.kind === 'pass' && what.seat === you);
  return events
    .slice(passed + 1)
    .flatMap(({ what }) => (what.kind === 'steal' && what.victim === you && what.card ? [what.card] : []));
}

export function watchingPrompt(snapshot: JellySnapshot, seat: number): Prompt {
  if (snapshot.over) return racePrompt(snapshot) ?? { ...endingOf(snapshot), picture: 'jelly/jar-full' };
  const player = snapshot.players[seat]!;
  return { id: 'jelly-turn-of', params: { name: nameOf(player) }, picture: characterOf(player, DIVER) };
}

export function promptOf(turn: Turn): Prompt {
  const { step, view, sitting } = turn;
  const { snapshot } = sitting;
  const guided = (picture: string): Prompt | null =>
    snapshot.note ? { id: `jelly-guided-${snapshot.note}`, picture } : null;
  // Alone, she has no neighbour to pass a card to.
  const isAlone = snapshot.players.length === 1;
  if (isAlone && (step.is === 'passing' || (step.is === 'looking' && !turn.canHunt)))
    return { id: 'jelly-alone-stop', picture: 'common/icon-pass' };
  switch (step.is) {
    case 'drawing':
      return guided('jelly/track-draw') ?? drawingPrompt(turn, step.isChoosing);
    case 'looking': {
      const first = turn.hopeful[0];
      const picture = first ? headSprite(first.jellyfish) : 'common/hand';
      if (!turn.canHunt) return { id: 'jelly-time-to-pass', picture: 'common/icon-pass' };
      const [play, huntMore] = isAlone
        ? ['jelly-alone-lit-card', 'jelly-alone-hunt-more']
        : ['jelly-lit-card', 'jelly-hunt-more'];
      const hunt = turn.isByMyself && !isAlone ? 'jelly-hunt-or-pass' : 'jelly-hunt';
      const hasHunted = view.played > 0 && !isBoosted(view);
      return guided(picture) ?? { id: !first ? play : hasHunted ? huntMore : hunt, picture };
    }
    case 'aiming':
      return aimingPrompt(turn, step);
    case 'passing': {
      const picture = 'common/icon-pass';
      if (step.card) return { id: sitting.unasked ? 'jelly-pass-going' : 'jelly-pass-confirm', picture };
      return guided(picture) ?? { id: 'jelly-pass', picture };
    }
    case 'throwing':
      return { id: 'jelly-throw', picture: 'common/dice' };
    case 'marking': {
      const { outcome } = view;
      const picture = OUTCOME_PICTURES[outcome];
      if (!sitting.unasked) return guided(picture) ?? { id: `jelly-choose-${outcome}`, picture };
      const [now, then] = [view.divers[view.seat]!, view.marker_choices[sitting.unasked]!];
      const isStill = now.draw === then.draw && now.play === then.play;
      return { id: isStill ? 'jelly-markers-still' : 'jelly-marker-for-you', picture };
    }
    case 'watching':
      return watchingPrompt(snapshot, snapshot.seat);
  }
}

function drawingPrompt(turn: Turn, isChoosing: boolean): Prompt {
  const { snapshot } = turn.sitting;
  const count = turn.mostToDraw;
  const gift = giftOf(snapshot);
  const picture = gift && !isChoosing ? cardSprite(gift.card, turn.view.cards) : 'jelly/track-draw';
  if (isChoosing) return { id: 'jelly-draw-how-many', picture };
  if (count === 0) return { id: 'jelly-draw-none', picture };
  if (turn.sitting.unasked) return { id: gift ? 'jelly-gift-for-you' : 'jelly-draw-for-you', picture };
  return { id: gift ? 'jelly-draw-gift' : 'jelly-draw', params: { count }, picture };
}

/** The coach's chance for the dice that she is about to throw, if she likes to see it. */
export function forecastOf({ step, sitting }: Turn): Forecast | undefined {
  if (sitting.habits.coach === 'off') return undefined;
  if (step.is === 'aiming') return sitting.snapshot.coach.chances[castMove(step)];
  return step.is === 'throwing' ? sitting.snapshot.coach.chances[THROW] : undefined;
}

function aimingPrompt(turn: Turn, aim: Cast): Prompt {
  const net = netSprite(colourOf(aim.jellyfish));
  const rule = turn.view.catch;
  const isLearner = isGuided(turn.sitting.snapshot);
  if (turn.useful.includes(castMove(aim))) {
    const forecast = forecastOf(turn);
    if (forecast && !isLearner) return { ...chancePhrase(forecast, turn.sitting.habits.coach), isNews: true };
    const couldAdd = turn.casts.some((cast) => diceOf(cast) > diceOf(aim) && leadsTo(aim, [cast]));
    if (turn.isByMyself && couldAdd) return { id: 'jelly-nets-or-throw', picture: net };
    const size = needsOf(aim.jellyfish, turn.view);
    return { id: `jelly-ready-${rule}`, params: { size }, picture: 'common/dice' };
  }
  if (!leadsTo(aim, turn.hopeful)) {
    const hopeless = { id: 'jelly-hopeless', picture: headSprite(aim.jellyfish) };
    const [boost] = turn.boostCards;
    if (!boost) return hopeless;
    const aloud = hasListeners(turn.sitting.snapshot) ? hopeless : undefined;
    return { id: 'jelly-own-may-help', picture: cardSprite(boost, turn.view.cards), aloud };
  }
  if (diceOf(aim) === 0) return { id: isLearner ? 'jelly-net-is-die' : 'jelly-add-nets', picture: net };
  const wantsRainbow = isLearner && aim.nets === turn.casts[0]?.nets;
  if (wantsRainbow) return { id: 'jelly-rainbow-fits', picture: 'jelly/net-rainbow' };
  return { id: 'jelly-one-more-net', picture: net };
}
