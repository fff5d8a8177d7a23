import { api, ask, type Schema } from '../api';

export type Cast = Schema['Cast'];
export type Rule = Cast['rule'];
export type Odds = Schema['LabOdds'];
export type Throw = Schema['Throw'];
export type Puzzle = Schema['LabPuzzle'];

/** Of the jellyfish that is hunted outside a game. */
export const COLOUR = 'pink';

export const oddsOf = (cast: Cast) => ask(api.POST('/api/lab/odds', { body: cast }));

export const throwsOf = (cast: Cast, times: number) =>
  ask(api.POST('/api/lab/throws', { body: { ...cast, times } }));

export const judgedThrow = (cast: Cast, faces: number[]) =>
  ask(api.POST('/api/lab/judge', { body: { ...cast, faces } }));

export const waitsForSix = (times: number) => ask(api.POST('/api/lab/waits', { body: { times } }));

export const newPuzzle = () => ask(api.POST('/api/lab/puzzle'));
