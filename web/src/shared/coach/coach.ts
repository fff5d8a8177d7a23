import type { Schema } from '../api';

export type Forecast = Schema['Forecast'];
export type Hint = Schema['Hint'];

/** What the coach knows about the snapshot on the screen. All of it is empty until its answer has come. */
export interface Coach {
  /** An answer is on its way. */
  readonly isThinking: boolean;
  /** For each move that tries to catch something, and for `throw` while a cast waits for its dice. */
  readonly forecasts: Readonly<Record<string, Forecast>>;
  /** What else this game shows about its chances: on the ice, what a fresh hole holds. */
  readonly prospect: Schema['Advice']['prospect'];
  /** A good move, or the steps of a good walk, which the player has not asked to see. */
  readonly suggestion: readonly string[];
  /** The same with its reason, once she has asked. It stays until the next move. */
  readonly hint: Hint | null;
}

export const NO_COACH: Coach = {
  isThinking: false,
  forecasts: {},
  prospect: null,
  suggestion: [],
  hint: null,
};
