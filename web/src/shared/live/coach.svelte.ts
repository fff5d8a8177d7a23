import { api, ask, inRoom, problemOf, type Snapshot } from '../api';
import { hasListeners, hintPrompt, type Hint } from '../coach/words';
import { inTime } from '../in-time';
import type { Playback } from '../table/playback.svelte';
import type { Remarks } from './remarks.svelte';
import type { HeldSeats } from './seats.svelte';

const HINT_MS = 9000;
const PATIENCE_MS = 15_000;
/** An answer that comes sooner needs no word before it. */
const THINKING_AFTER_MS = 500;

/** Answers a player's two questions: "what should I do?" and "why not this?". Nothing is asked until she asks. */
export class LiveCoach {
  readonly #seats: Pick<HeldSeats, 'tokenOf'>;
  readonly #playback: Playback;
  readonly #remarks: Remarks;
  #given = $state.raw<{ at: Snapshot; hint: Hint }>();
  #thinkingOf: Snapshot | undefined;

  constructor(seats: Pick<HeldSeats, 'tokenOf'>, playback: Playback, remarks: Remarks) {
    this.#seats = seats;
    this.#playback = playback;
    this.#remarks = remarks;
  }

  /** The hint that was asked for. It stays until the next move, or until she goes another way. */
  get hint(): Hint | null {
    return this.#given && this.#given.at === this.#playback.shown ? this.#given.hint : null;
  }

  dropHint(): void {
    this.#given = undefined;
  }

  async giveHint(): Promise<void> {
    const at = this.#playback.shown;
    if (at?.dice_due?.seats.some((seat) => this.#seats.tokenOf(seat)))
      return this.#remarks.say({ id: 'error-real-dice-due', picture: 'house/real-dice' }, HINT_MS);
    if (!at?.moves.length)
      return this.#remarks.say({ id: 'coach-wait', picture: 'common/icon-clock' }, HINT_MS);
    if (at === this.#thinkingOf) return;
    const hint = this.hint ?? (await this.#think(at));
    if (!this.#stands(at)) return;
    if (hint) this.#given = { at, hint };
    this.#remarks.say(hint ? hintPrompt(hint, hasListeners(at)) : { id: 'coach-silent' }, HINT_MS);
  }

  /** Has the guide say why the engine would refuse this move. */
  async explain(move: string): Promise<void> {
    const at = this.#playback.shown!;
    const token = this.#seats.tokenOf(at.you);
    if (!token) return this.#remarks.refuse({ code: 'not-your-turn', params: {}, reason: null });
    const refusal = await ask(
      api.POST('/api/rooms/{code}/why', { ...inRoom(at.code, token), body: { move } }),
    ).then((answer) => answer.refusal, problemOf);
    if (refusal && this.#stands(at)) this.#remarks.refuse(refusal);
  }

  /** `null` if the coach cannot be reached, or answers about a later position. */
  async #think(at: Snapshot): Promise<Hint | null> {
    const thinking = { id: 'coach-thinking', picture: 'common/icon-clock' };
    const timer = setTimeout(
      () => this.#stands(at) && this.#remarks.say(thinking, PATIENCE_MS),
      THINKING_AFTER_MS,
    );
    const options = { ...inRoom(at.code, this.#seats.tokenOf(at.you)), signal: inTime(PATIENCE_MS) };
    this.#thinkingOf = at;
    const advice = await ask(api.GET('/api/rooms/{code}/coach', options)).catch(() => null);
    clearTimeout(timer);
    if (this.#thinkingOf === at) this.#thinkingOf = undefined;
    return advice?.rev === at.rev ? advice.hint : null;
  }

  /** Whether the game is still there: a newer snapshot may be waiting behind an animation. */
  #stands(at: Snapshot): boolean {
    return at === this.#playback.latest;
  }
}
