import { problemOf } from '$shared/api';
import { pace } from '$shared/pace';
import { play } from '$shared/sound';
import { hush } from '$shared/speech';
import { errorPhrase } from '$shared/text';
import { unfinished, type Unfinished } from '$shared/unfinished';
import type { Answer, Line } from '$shared/dice/line';
import type { Action } from '$shared/dice/MainButton.svelte';
import { handfuls } from '$shared/dice/tally';
import { errandOf, onErrand } from './errand';

const TUMBLE_MS = 520;
const HANDFUL_MS = 90;
const MOST_HANDFULS = 25;

/** What a script was given, in order: the answer to a request, or what the child had done when it went on. */
type Step = { answer: unknown } | { picked: number; scene: unknown };

interface Journal {
  steps: Step[];
  /** What she has done of the step that is waiting. */
  picked: number;
  scene: unknown;
}

/** The part of a scene that taps change between the script's steps, as JSON. */
export interface Scene<T> {
  get(): T;
  set(value: T): void;
}

/**
 * Lets an experiment be written as a script that waits for the child. Once the story is left,
 * nothing that it waits for ever comes, so the script stops where it is. A story with a name keeps a journal,
 * from which the script is run up to the same place when she comes back.
 */
export class Story {
  line = $state.raw<Line>({ id: 'lab-getting-ready', picture: 'common/lab' });
  /** `null` while the main button has nothing to do. */
  action = $state<Action | null>(null);
  answers = $state.raw<readonly Answer[] | null>(null);
  picked = $state.raw<Answer | null>(null);
  /** Whether the dice are in the air. */
  rolling = $state(false);
  /** Whether something is being shown, which a tap may skip. */
  busy = $state(true);

  readonly name: string;
  #proceed: (() => void) | null = null;
  #isLeft = false;
  #isRetrying = false;
  readonly #errand = errandOf();
  readonly #kept: Unfinished<Journal> | undefined;
  readonly #scene: Scene<unknown> | undefined;
  readonly #steps: Step[] = [];
  /** What is still to be caught up with. */
  #earlier: Journal | undefined;

  constructor(name = '', scene?: Scene<unknown>) {
    this.name = name;
    this.#kept = name ? unfinished(onErrand(`lab-${name}`)) : undefined;
    this.#scene = scene;
    this.#earlier = this.#kept?.read();
    if (this.#earlier) pace.skip();
    $effect(() => {
      if (!this.busy) this.#keep();
    });
  }

  /** Says a line, and waits for the main button. */
  async tell(line: Line, action: Action = 'next'): Promise<void> {
    this.action = action;
    await this.task(line);
  }

  /** Says a line, and waits until the scene calls `proceed`. */
  async task(line: Line): Promise<void> {
    this.line = line;
    const step = this.#earlier?.steps.shift();
    const done = step && 'picked' in step ? step : this.#earlier;
    if (done?.scene !== undefined) this.#scene?.set(done.scene);
    if (done && this.answers) this.picked = this.answers[done.picked] ?? null;
    if (done && done === step) {
      this.action = null;
      return void this.#steps.push(step);
    }
    this.#earlier = undefined;
    pace.resume();
    this.busy = false;
    await new Promise<void>((resolve) => (this.#proceed = resolve));
  }

  /** Asks for a guess, and waits until one is picked and the main button is pressed. */
  async ask<T>(line: Line, answers: readonly Answer<T>[], action: Action = 'throw'): Promise<T> {
    this.picked = null;
    this.answers = answers;
    await this.tell(line, action);
    this.answers = null;
    return answers.find((answer) => answer === this.picked)!.value;
  }

  proceed(): void {
    if (this.#proceed && this.#kept && !this.#isRetrying) this.#steps.push(this.#doneSoFar());
    this.action = null;
    this.busy = true;
    this.#keep();
    this.#proceed?.();
    this.#proceed = null;
  }

  /** The answer to a request. When there is none, the turtle says why and offers another try. */
  async get<T>(request: () => Promise<T>): Promise<T> {
    const { line } = this;
    const step = this.#earlier?.steps.shift();
    for (;;) {
      try {
        const answer = step && 'answer' in step ? (step.answer as T) : await request();
        await this.#stopIfLeft();
        if (this.#kept) this.#steps.push({ answer });
        if (!step) this.#keep();
        this.line = line;
        return answer;
      } catch (error) {
        const why = errorPhrase(problemOf(error));
        await this.#stopIfLeft();
        this.#isRetrying = true;
        await this.tell({ ...why, picture: 'common/cheer-oops', mood: 'brave' }, 'retry');
        this.#isRetrying = false;
      }
    }
  }

  async pause(ms: number): Promise<void> {
    await pace.wait(ms);
    await this.#stopIfLeft();
  }

  /** Tumbles the dice. The caller then shows how they fell. */
  async tumble(ms = TUMBLE_MS): Promise<void> {
    this.rolling = true;
    play('shake');
    await this.pause(ms);
    this.rolling = false;
    play('die');
  }

  /** Shows more throws than could be watched one by one, a handful at a time. */
  async pour<T>(throws: readonly T[], show: (handful: T[]) => void): Promise<void> {
    this.rolling = true;
    for (const [index, handful] of handfuls(throws, MOST_HANDFULS).entries()) {
      show(handful);
      if (index % 5 === 0) play('shake');
      await this.pause(HANDFUL_MS);
    }
    this.rolling = false;
    play('die');
  }

  /** The next visit starts from the beginning. */
  finish(): void {
    this.#isLeft = true;
    this.#kept?.forget();
  }

  leave(): void {
    this.#isLeft = true;
    pace.resume();
    hush();
  }

  #doneSoFar(): { picked: number; scene: unknown } {
    return { picked: this.answers?.indexOf(this.picked!) ?? -1, scene: this.#scene?.get() };
  }

  #keep(): void {
    const waiting = this.busy ? { picked: -1, scene: undefined } : this.#doneSoFar();
    if (!this.#isLeft) this.#kept?.keep({ steps: this.#steps, ...waiting });
  }

  async #stopIfLeft(): Promise<void> {
    await this.#errand?.resumed?.();
    if (this.#isLeft) await new Promise(() => {});
  }
}
