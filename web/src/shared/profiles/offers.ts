/** How each child has been doing at each game: her run of wins or losses, and her buddy's skill. */
import * as v from 'valibot';
import type { Snapshot } from '../api';
import { INTEGER } from '../schemas';
import { childFacts } from './identity';
import { childAt } from './seats';

/** For the next game. */
export interface Change {
  helped?: number;
  help?: number;
  together?: number;
}

export interface Offer {
  change: Change;
  isEasier: boolean;
}

const RUN = 3;
const MOST = { help: 3, together: 3 };

/** By its room's code: the game, 1 for a win or -1 for a loss, her help and the team's strength, and Buddy's next skill. */
export const RESULTS = childFacts(
  'results',
  v.tuple([v.string(), INTEGER, v.string(), v.nullable(INTEGER)]),
  {
    isMany: true,
  },
);

/** The latest comes first. */
export function resultsOf(child: string, game: string) {
  const all = [...RESULTS.of(child)].map(([code, [game, step, terms, skill]]) => ({
    code,
    game,
    step,
    terms,
    skill,
  }));
  return all.filter((result) => result.game === game).reverse();
}

export const buddySkill = (game: string, child: string): number | undefined =>
  resultsOf(child, game).find(({ skill }) => skill !== null)?.skill ?? undefined;

/** Counts a finished game for the children who played these seats. It is safe to repeat. */
export function noteResults(snapshot: Snapshot, seats: readonly number[]): void {
  const { game, code, players, winners, helps, together, origin, over } = snapshot;
  const skill = players.find((player) => player.skill !== null)?.skill ?? null;
  for (const seat of over && origin === 'new' ? seats : []) {
    const child = childAt(snapshot, seat)?.id;
    if (child && !RESULTS.get(child, code))
      RESULTS.note(child, code, [game, winners.includes(seat) ? 1 : -1, `${helps[seat]} ${together}`, skill]);
  }
}

/** The change that a run of like results suggests. Nothing is changed unasked. */
export function offerAfter(snapshot: Snapshot, seats: readonly number[]): Offer | undefined {
  const { game, code, helps, together } = snapshot;
  const offers = seats.flatMap((seat): Offer[] => {
    const run = resultsOf(childAt(snapshot, seat)?.id ?? '', game).slice(0, RUN);
    if (run.length < RUN || run[0].code !== code) return [];
    const [{ step, terms }] = run;
    if (run.some((result) => result.step !== step || result.terms !== terms)) return [];
    const [isEasier, help, strength] = [step < 0, helps[seat] - step, (together ?? 0) + step];
    if (together && strength >= 1 && strength <= MOST.together)
      return [{ change: { together: strength }, isEasier }];
    return help >= 0 && help <= MOST.help ? [{ change: { helped: seat, help }, isEasier }] : [];
  });
  return offers.find(({ isEasier }) => isEasier) ?? offers[0];
}
