import { leadOf } from '$shared/table/lead';
import { colourOf, isAction, kindsIn, RAINBOW } from '../cards';
import { cardsOf, castMove, castsIn, leadsTo, withNet } from './casts';
import type { Question } from './question.svelte';
import type { Turn } from './turn.svelte';
import type { Tap } from '../types';

/** What is worth tapping now, and the one next tap for a child who is stuck. */
export interface Lights {
  lit: ReadonlySet<Tap>;
  suggested: Tap | null;
  /** What the coach's hint is about. */
  pointed?: Tap;
}

export const DARK: Lights = { lit: new Set(), suggested: null };

/** The answer is never pointed at before the dots have been counted together. */
export function lightsOfQuestion({ answers, wrong, right, counted, isShown }: Question): Lights {
  if (isShown) return { lit: new Set<Tap>([`answer ${right}`]), suggested: `answer ${right}` };
  const open = answers.filter((number) => !wrong.includes(number));
  return {
    lit: new Set(open.map((number): Tap => `answer ${number}`)),
    suggested: counted === null ? 'main' : null,
  };
}

/** After a hint only the way to its move is lit. A replay shows its hint too, with nothing to tap. */
export function lightsOf(turn: Turn): Lights {
  const { hinted } = turn;
  const pointed = hinted ? subjectOf(turn, hinted) : undefined;
  if (turn.sitting.mode === 'replay' && pointed) return { lit: new Set([pointed]), suggested: null, pointed };
  if (!turn.mayAct || turn.sitting.unasked || turn.doubt) return DARK;
  const move = hinted ?? suggestedMove(turn);
  if (!move) return { lit: new Set([...worthTapping(turn), ...legalButtons(turn)]), suggested: null };
  const suggested = nextTap(turn, move);
  return { lit: new Set([...(hinted ? [] : worthTapping(turn)), suggested]), suggested, pointed };
}

function subjectOf({ view }: Turn, move: string): Tap {
  const [verb, thing] = move.split(' ');
  if (verb === 'cast') return `jellyfish ${view.table.indexOf(thing!)}`;
  if (verb === 'pass') return 'picked 0';
  return verb === 'play' ? `card ${thing}` : `move ${move}`;
}

function worthTapping(turn: Turn): Tap[] {
  const { step, view, useful, hopeful } = turn;
  const cards = (isLit: (card: string) => boolean) =>
    kindsIn(view.hand)
      .filter(isLit)
      .map((card): Tap => `card ${card}`);
  switch (step.is) {
    case 'looking': {
      const catchable = new Set(hopeful.map(({ jellyfish }) => jellyfish));
      const places = view.table.flatMap((one, place): Tap[] =>
        catchable.has(one) ? [`jellyfish ${place}`] : [],
      );
      return [...places, ...cards((card) => isAction(card) && useful.includes(`play ${card}`))];
    }
    case 'aiming':
      // The dice light up only as the suggested tap, once there are enough nets or no more to add.
      return cards((card) => {
        const more = withNet(step, card);
        return more ? leadsTo(more, hopeful) : turn.boostCards.includes(card);
      });
    case 'passing':
      return step.card ? ['main'] : cards((card) => useful.includes(`pass ${card}`));
    case 'marking':
      return useful.filter((move) => move !== 'stay').map((move): Tap => `move ${move}`);
    default:
      return ['main'];
  }
}

/** With nothing suggested, a button is lit whenever it can be used, so that its light says nothing of its worth. */
function legalButtons({ step, offered }: Turn): Tap[] {
  if (step.is === 'drawing')
    return step.isChoosing ? offered.slice(0, -1).map((move): Tap => `move ${move}`) : [];
  const move = step.is === 'aiming' ? castMove(step) : 'stay';
  const mayStop = step.is === 'looking' && offered.some((each) => each.startsWith('pass '));
  return mayStop || offered.includes(move) ? ['main'] : [];
}

/** The coach's best move among those that go along with whatever she has begun. None, if she is by herself. */
export function suggestedMove({ step, sitting }: Pick<Turn, 'step' | 'sitting'>): string | undefined {
  const { suggested, ranked } = leadOf(sitting);
  if (step.is === 'passing' && step.card) return `pass ${step.card}`;
  const agrees = (move: string) =>
    step.is === 'aiming' ? leadsTo(step, castsIn([move])) : step.is !== 'passing' || move.startsWith('pass ');
  return [...suggested, ...ranked].find(agrees) ?? suggested[0];
}

/** The first tap on the way from where she is to this move. */
function nextTap({ step, view, offered }: Turn, move: string): Tap {
  const [verb, card] = move.split(' ');
  if (step.is === 'marking') return move === 'stay' ? 'main' : `move ${move}`;
  if (step.is === 'drawing' && move !== offered.at(-1)) return step.isChoosing ? `move ${move}` : 'side';
  if (verb === 'play') return step.is === 'passing' ? 'side' : `card ${card}`;
  if (verb === 'pass') {
    if (step.is === 'passing') return step.card === card ? 'main' : `card ${card}`;
    return step.is === 'aiming' ? 'side' : 'main';
  }
  const [cast] = castsIn([move]);
  if (!cast) return 'main';
  if (step.is !== 'aiming' || step.jellyfish !== cast.jellyfish)
    return `jellyfish ${view.table.indexOf(cast.jellyfish)}`;
  const colour = colourOf(cast.jellyfish);
  if (step.nets > cast.nets) return `picked ${cardsOf(step).indexOf(colour)}`;
  if (step.rainbows > cast.rainbows) return `picked ${cardsOf(step).indexOf(RAINBOW)}`;
  if (step.nets < cast.nets) return `card ${colour}`;
  return step.rainbows < cast.rainbows ? `card ${RAINBOW}` : 'main';
}
