import { ApiError } from '$shared/api';
import type { Hint } from '$shared/coach';
import { Remarks } from '$shared/live/remarks.svelte';
import type { Profile } from '$shared/profiles';
import { USUAL_HABITS } from '$shared/saves';
import type { Prompt, Sitting } from '$shared/table';
import { LocalSitting } from '$shared/table/local-sitting';
import { playTurn, type TurnSoFar } from '../requests';
import { REMARK_MS, withHer } from './sitting.svelte';
import { HINTS, type Trial } from './trial.svelte';

/** A puzzle that she plays as she would a game, with the table's own controls and no coach. */
export class TurnSitting extends LocalSitting implements Sitting {
  readonly mode = 'play';
  readonly showsMemory = true;
  override readonly habits = { ...USUAL_HABITS, coach: 'off', alone: true } as const;
  readonly #trial: Trial;
  readonly #profile: Profile;
  readonly #onlost: () => void;
  readonly #remarks = new Remarks();
  #isSending = $state(false);
  #isStopped = false;

  constructor(trial: Trial, profile: Profile, onlost: () => void) {
    super();
    this.#trial = trial;
    this.#profile = profile;
    this.#onlost = onlost;
    this.showPosition();
  }

  get #soFar(): TurnSoFar {
    return this.#trial.now.played ?? this.#trial.puzzle.turn!.start;
  }

  get busy(): boolean {
    return this.#isSending || this.playback.isPerforming;
  }

  get moves(): string[] {
    return this.busy ? [] : this.snapshot.moves;
  }

  /** The last hint leads her all the way. It is made anew only for a new position, as a table lays it ready. */
  readonly #advice = $derived.by(() =>
    this.#trial.now.hints >= HINTS.answer ? this.#soFar.advice : undefined,
  );

  get hint(): Hint | null {
    const moves = this.#advice;
    const reason = { code: 'answer', picture: 'common/icon-hint' };
    return moves?.length && !this.busy ? { moves, reason, chance: null, secret: false } : null;
  }

  get remark(): Prompt {
    return this.#remarks.current ?? this.#trial.line;
  }

  send(...moves: string[]): void {
    if (!this.busy && this.#trial.now.phase === 'ask') void this.#ask(moves);
  }

  /** A move that the puzzle does not allow is answered with the reason, and changes nothing. */
  explain(move: string): void {
    if (!this.snapshot.moves.includes(move)) this.send(move);
  }

  say(remark: Prompt | null): void {
    this.#remarks.say(remark, REMARK_MS);
  }

  showPosition(): void {
    const { table } = this.#soFar;
    this.playback.push(this.#trial.puzzle.turn!.room ? table : withHer(table, this.#profile));
  }

  stop(): void {
    this.#isStopped = true;
    this.playback.stop();
  }

  async #ask(moves: string[]): Promise<void> {
    const trial = this.#trial;
    this.#isSending = true;
    try {
      const answer = await playTurn(trial.puzzle.turn!, this.#soFar.made, moves, () => !this.#isStopped);
      if (this.#isStopped) return;
      if (answer.refusal) return this.#remarks.refuse(answer.refusal);
      this.say(null);
      trial.play(answer);
      this.showPosition();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#onlost();
    } finally {
      this.#isSending = false;
    }
  }
}
