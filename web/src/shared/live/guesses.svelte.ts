import { isGuided } from '../guided';
import { pace } from '../pace';
import { settings } from '../settings.svelte';
import { play } from '../sound';
import { characterOf, nameOf } from '../table/players';
import type { Playback } from '../table/playback.svelte';
import type { Guessing, Sitting } from '../table/sitting';
import { unfinished, type Unfinished } from '../unfinished';
import type { Viewer } from './viewer.svelte';

/** How long a try waits for each next guess. */
const GUESS_MS = 2900;
const OUTCOME_MS = 2000;
/** After so many tries in a row at which nobody guessed, the people at one screen are left to play. */
const MOST_IGNORED = 3;

type Room = Pick<Sitting, 'snapshot' | 'isHandedRound' | 'isHere' | 'say'> & {
  code: string;
  playback: Playback;
  viewer: Viewer;
};
type BySeat<T> = Record<number, T | undefined>;
type Tallies = BySeat<{ right: number; made: number }>;

interface Kept {
  tallies: Tallies;
  /** The guesses that wait for the next try: whether it will catch. */
  waiting: BySeat<boolean>;
  /** `asking` while a try waits for guesses, and `closed` from its first die until it is settled. */
  stage: 'idle' | 'asking' | 'closed';
  /** How things stood before the last try was settled. */
  before?: Pick<Kept, 'tallies' | 'waiting'>;
  ignored: number;
  /** Whose turn the guesses are about, and how far the screen had come. */
  trier?: number;
  rev?: number;
}

const NO_TRY = { waiting: {}, stage: 'idle', before: undefined } as const;

/** "Catch or miss", guessed at this device during another's turn. The room never hears of it. */
export class Guesses implements Guessing {
  /** For a moment after a try: whether it caught, and what had been guessed. */
  outcome = $state.raw<{ hasCaught: boolean; guesses: BySeat<boolean> }>();
  readonly #sitting: Room;
  readonly #kept: Unfinished<Kept>;
  #now: Kept;
  #chosen = $state<number>();
  #hasWatched = false;
  #onguess: (() => void) | undefined;

  constructor(sitting: Room) {
    this.#sitting = sitting;
    this.#kept = unfinished(`guesses-${sitting.code}`);
    this.#now = $state.raw(this.#kept.read() ?? { ...NO_TRY, tallies: {}, ignored: 0 });
  }

  get tallies(): Tallies {
    return this.#now.tallies;
  }

  get waiting(): BySeat<boolean> {
    return this.#now.waiting;
  }

  get isTryOn(): boolean {
    return this.#now.stage !== 'idle';
  }

  get isResting(): boolean {
    return this.#now.ignored >= MOST_IGNORED;
  }

  get trier(): number {
    return this.#sitting.playback.actor ?? this.#sitting.snapshot.seat;
  }

  /** The people at this device who have somebody to guess at. By link, the others have thrown long before. */
  get people(): number[] {
    const { snapshot } = this.#sitting;
    if (snapshot.players.length < 2 || isGuided(snapshot) || snapshot.link) return [];
    return [...snapshot.players.keys()].filter((seat) => this.#sitting.isHere(seat));
  }

  /** Who may guess now. While the player on turn is at this screen, it is hers until she makes a try. */
  get invited(): number[] {
    const { people, trier } = this;
    const { stage } = this.#now;
    const isOpen = stage === 'asking' || (stage === 'idle' && !people.includes(trier));
    return isOpen ? people.filter((seat) => seat !== trier) : [];
  }

  /** Whose guess the next tap on an answer is. Once all have guessed, only a lone guesser needs no choosing. */
  get asked(): number | undefined {
    const { invited } = this;
    return (
      invited.find((seat) => seat === this.#chosen) ??
      invited.find((seat) => invited.length === 1 || this.waiting[seat] === undefined)
    );
  }

  get hidesHand(): boolean {
    const { isHandedRound, snapshot, viewer } = this.#sitting;
    return isHandedRound && snapshot.secret && (viewer.isHandAway || this.invited.length > 0);
  }

  /** The seats that guessed right most often, if anybody did. */
  get best(): number[] {
    const most = Math.max(1, ...Object.values(this.tallies).map((tally) => tally!.right));
    return Object.keys(this.tallies)
      .map(Number)
      .filter((seat) => this.tallies[seat]!.right === most);
  }

  choose(seat: number): void {
    this.#chosen = seat;
    this.wake();
    this.#onguess?.();
  }

  wake(): void {
    this.#change({ ignored: 0 });
  }

  guess(catches: boolean): void {
    const { asked } = this;
    if (asked === undefined) return;
    this.#chosen = undefined;
    this.#change({ waiting: { ...this.waiting, [asked]: catches }, ignored: 0 });
    this.#onguess?.();
  }

  /** A guess is about one player's next try, so it lapses with her turn, or if that try may have gone unseen. */
  follow(rev: number, trier: number): void {
    const isUnseen = rev !== this.#now.rev && (!this.#hasWatched || document.hidden);
    this.#hasWatched = true;
    this.#change({ ...((isUnseen || trier !== this.#now.trier) && NO_TRY), rev, trier });
  }

  async invite(figure: string): Promise<void> {
    const sitting = this.#sitting;
    const { game, players } = sitting.snapshot;
    this.follow(sitting.snapshot.rev, this.trier);
    if (this.isTryOn || pace.skipping || settings.speed === 'instant') return;
    if (sitting.isHere(this.trier)) {
      if (this.people.length < 2 || this.isResting) return;
      sitting.viewer.putHandAway();
      this.#change({ stage: 'asking', ignored: this.#now.ignored + 1 });
    } else if (Object.keys(this.waiting).length === 0) return;

    this.outcome = undefined;
    while (this.invited.some((seat) => this.waiting[seat] === undefined)) {
      const player = players[this.asked!];
      const params = { name: nameOf(player), game };
      sitting.say({ id: 'guess-title', params, picture: characterOf(player, figure) });
      const tap = new Promise((resolve) => (this.#onguess = () => resolve(true)));
      const isAnswered = await Promise.race([tap, pace.wait(GUESS_MS)]);
      sitting.say(null);
      if (!isAnswered) break;
    }
  }

  close(): void {
    this.#change({ stage: 'closed' });
  }

  settle(hasCaught: boolean): void {
    const { waiting } = this;
    const tallies = { ...this.tallies };
    for (const seat of Object.keys(waiting).map(Number)) {
      const { right = 0, made = 0 } = tallies[seat] ?? {};
      tallies[seat] = { right: right + Number(waiting[seat] === hasCaught), made: made + 1 };
    }
    this.#change({ ...NO_TRY, tallies, before: { tallies: this.tallies, waiting } });
    this.#sitting.viewer.coverHand();
    if (Object.keys(waiting).length === 0) return;
    const outcome = (this.outcome = { hasCaught, guesses: waiting });
    setTimeout(() => this.outcome === outcome && (this.outcome = undefined), OUTCOME_MS);
    if (Object.values(waiting).includes(hasCaught)) play('cheer');
  }

  forgetMiss(): void {
    const { before } = this.#now;
    if (before) this.#change({ tallies: before.tallies, waiting: { ...before.waiting, ...this.waiting } });
    this.outcome = undefined;
  }

  /** A move has been taken back. Mistyped real dice settled nothing, and a try that is not made asks no more. */
  takeBack(areDiceDue: boolean): void {
    if (areDiceDue && !this.isTryOn) this.forgetMiss();
    this.#change({ stage: areDiceDue ? 'closed' : 'idle' });
  }

  #change(changes: Partial<Kept>): void {
    this.#now = { ...this.#now, ...changes };
    this.#kept.keep(this.#now);
  }
}
