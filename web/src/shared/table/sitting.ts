import type { Cheer, Facts, Happening, Schema, Snapshot } from '../api';
import type { Hint } from '../coach/words';
import type { Habits } from '../saves';
import type { Prompt } from '../text/prompt';

/** Shows one happening. `next` is the snapshot that will stand once all its happenings are shown. */
export type Performer<F> = (what: Happening, next: Snapshot<F>) => Promise<void>;

/** An option of a puzzle whose counting is on show, and whether she has been told that it is right. */
export type Judged = Schema['Working'] & { move: string; mark?: 'yes' | 'no' };

/** What a table tells those who guess "catch or miss", as it shows a try. */
export interface Guessing {
  /** Others at this screen have been asked to look, so no hand may be in the page. */
  readonly hidesHand: boolean;
  /** A try is about to come out. Waits for the guesses; `figure` is the game's, such as `ice/angler`. */
  invite(figure: string): Promise<void>;
  /** A die lies open, so it is too late to guess. */
  close(): void;
  /** The try has been seen to hit, or to miss with no second throw to come. */
  settle(hasCaught: boolean): void;
  /** The last miss does not count after all, so the guesses at it wait again. */
  forgetMiss(): void;
}

/** All that a game's table is told and may do, whether the game is live or a replay. */
export interface Sitting<F = Facts> {
  /** What is on the screen. It changes only when the happenings that lead to it have been performed. */
  readonly snapshot: Snapshot<F>;
  /** A move is on its way, or happenings are being performed. A tap now only skips the animation. */
  readonly busy: boolean;
  /** The moves that may be sent now: none while busy. */
  readonly moves: readonly string[];
  /** The move that the page is about to make for the player, or is making: one with no choice in it, or a chore. */
  readonly unasked: string | null;
  /** The habits of the player who is looking. */
  readonly habits: Habits;
  /** The coach's hint, once it has been asked for. The chances are in the snapshot, and `leadOf` gives the suggested move. */
  readonly hint: Hint | null;
  /** `screen` is a television, which shows the table large and has no controls. */
  readonly mode: 'play' | 'screen' | 'replay';
  /** Only in a puzzle. Its `moves` are then the options, which need not be legal or wise. */
  readonly puzzle?: readonly Judged[];
  /** The cards that she knows her neighbour to hold are laid out, as she never saw them being passed. */
  readonly showsMemory?: boolean;
  /** What the guide says in place of the game's own prompt, for a while. */
  readonly remark: Prompt | null;
  /** People hand this device round, so a hand must be put away as soon as its owner is done with it. */
  readonly isHandedRound: boolean;
  /** Only in a live game. */
  readonly guesses?: Guessing;
  /** Whether this person's device is out of reach. */
  isAway(seat: number): boolean;
  /** The cheer that this seat sent a moment ago. */
  cheerOf(seat: number): Cheer | null;

  /** Makes a move, or a run of moves as one. Ignored while busy. */
  send(move: string, ...then: string[]): void;
  /** Has this move made after a pause, in which she can change her mind. With `null`, none is made for her now. */
  intend(move: string | null): void;
  /** Has the guide say why the engine would refuse this move. */
  explain(move: string): void;
  /** Has the guide say something in answer to a tap. `null` brings the game's own prompt back. */
  say(remark: Prompt | null): void;
  /** She has gone another way than the hint's. */
  dropHint(): void;
  /** Has the last happening performed once more. */
  repeat(): void;
  /** Whether this seat's player is at this device and at play, so that she may act her move out. */
  isHere(seat: number): boolean;
  /** Sets who performs happenings, and gives the function that unsets it. In play, robots get a share of the time. */
  perform(performer: Performer<F>, robotsShare?: number): () => void;
}
