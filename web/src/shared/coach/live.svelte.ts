import { api, ApiError, ask, inRoom, type Schema, type Snapshot } from '../api';
import type { Prompt } from '../table/game';
import { NO_COACH, type Coach, type Hint } from './coach';
import { hasListeners, hintPrompt } from './words';

type Advice = Schema['Advice'];
type Moment = Pick<Snapshot, 'rev' | 'you'>;

const PATIENCE_MS = 15_000;
const RETRY_MS = [1000, 4000];

const isSame = (one?: Moment | null, other?: Moment | null) =>
  !!one && !!other && one.rev === other.rev && one.you === other.you;

/** The coach of a room. It is asked as soon as a snapshot comes, and so is ready when the animation ends. */
export class LiveCoach implements Coach {
  readonly #code: string;
  readonly #shown: () => Snapshot | undefined;
  #question: { about: Snapshot; token: string | undefined } | undefined;
  #answer: Promise<void> | undefined;
  #thinkingOf = $state.raw<Moment | null>(null);
  #latest = $state.raw<Advice | null>(null);
  #askedAt = $state.raw<Moment | null>(null);

  constructor(code: string, shown: () => Snapshot | undefined) {
    this.#code = code;
    this.#shown = shown;
  }

  get #advice(): Advice | null {
    return isSame(this.#latest, this.#shown()) ? this.#latest : null;
  }

  get isThinking(): boolean {
    return isSame(this.#thinkingOf, this.#shown());
  }

  get forecasts(): Coach['forecasts'] {
    return this.#advice?.forecasts ?? NO_COACH.forecasts;
  }

  get prospect(): Coach['prospect'] {
    return this.#advice?.prospect ?? null;
  }

  get suggestion(): readonly string[] {
    return this.#advice?.hint?.moves ?? NO_COACH.suggestion;
  }

  get hint(): Hint | null {
    return isSame(this.#askedAt, this.#shown()) ? (this.#advice?.hint ?? null) : null;
  }

  /** Thinks about a new snapshot, if it leaves this seat a move. */
  study(about: Snapshot, token: string | undefined): void {
    this.#question = about.moves.length > 0 ? { about, token } : undefined;
    this.#thinkingOf = null;
    this.#answer = this.#fetch(RETRY_MS);
  }

  stop(): void {
    this.#question = undefined;
  }

  /** Shows the hint, and gives what the guide should say. `null` if the game has moved on meanwhile. */
  async giveHint(): Promise<Prompt | null> {
    const shown = this.#shown();
    if (!shown?.moves.length) return { id: 'coach-wait', picture: 'common/icon-clock' };
    this.#askedAt = shown;
    if (!this.#advice) await (this.isThinking ? this.#answer : (this.#answer = this.#fetch([])));
    if (!isSame(shown, this.#shown())) return null;
    return this.hint ? hintPrompt(this.hint, hasListeners(shown)) : { id: 'coach-silent' };
  }

  /** The game goes on without the coach, so a failure is told only to somebody who asks for a hint. */
  async #fetch([pause, ...laterPauses]: number[]): Promise<void> {
    const question = this.#question;
    if (!question) return;
    this.#thinkingOf = question.about;
    const options = { ...inRoom(this.#code, question.token), signal: AbortSignal.timeout(PATIENCE_MS) };
    try {
      const advice = await ask(api.GET('/api/rooms/{code}/coach', options));
      if (question === this.#question) this.#latest = advice;
    } catch (error) {
      if (error instanceof ApiError && error.isPassing && pause) {
        setTimeout(() => {
          if (question === this.#question && !this.#advice) this.#answer = this.#fetch(laterPauses);
        }, pause);
      }
    }
    if (question === this.#question) this.#thinkingOf = null;
  }
}
