import { play } from '../sound';
import { unfinished, type Unfinished } from '../unfinished';

const OUTCOME_MS = 1100;

export interface Tally {
  right: number;
  made: number;
}

/** "Catch or miss", guessed at this device during another's turn. The room never hears of it. */
export class Guesses {
  /** By seat: the guess that waits for the next try. */
  waiting = $state<Record<number, boolean | undefined>>({});
  /** By seat: how her last guess came out. A new object each time. */
  outcomes = $state.raw<Record<number, { isRight: boolean } | undefined>>({});
  /** The happening whose outcome has been seen, so that it is too late to guess at it. */
  settled = $state.raw<unknown>();
  tallies: Record<number, Tally | undefined>;
  readonly #kept: Unfinished<Guesses['tallies']>;

  constructor(code: string) {
    this.#kept = unfinished(`guesses-${code}`);
    this.tallies = $state.raw(this.#kept.read() ?? {});
  }

  /** Nobody guesses at her own try, so her guess is dropped. */
  settle(trier: number, hasCaught: boolean, happening: unknown): void {
    this.settled = happening ?? undefined;
    const guesses = Object.entries(this.waiting).filter(([seat]) => Number(seat) !== trier);
    this.waiting = {};
    setTimeout(() => (this.outcomes = {}), OUTCOME_MS);
    this.outcomes = Object.fromEntries(
      guesses.map(([seat, guess]) => [seat, { isRight: guess === hasCaught }]),
    );
    for (const [seat, guess] of guesses) {
      const { right = 0, made = 0 } = this.tallies[Number(seat)] ?? {};
      this.tallies = {
        ...this.tallies,
        [seat]: { right: right + Number(guess === hasCaught), made: made + 1 },
      };
    }
    if (guesses.length > 0) this.#kept.keep(this.tallies);
    if (guesses.some(([, guess]) => guess === hasCaught)) play('cheer');
  }

  /** The seats that guessed right most often, if anybody did. */
  get best(): number[] {
    const most = Math.max(1, ...Object.values(this.tallies).map((tally) => tally!.right));
    return Object.keys(this.tallies)
      .map(Number)
      .filter((seat) => this.tallies[seat]!.right === most);
  }
}
