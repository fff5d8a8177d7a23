import { problemOf } from '$shared/api';
import { pace } from '$shared/pace';
import { play } from '$shared/sound';
import { hush } from '$shared/speech';
import type { Mood } from '$shared/table';
import { errorPhrase, type Phrase } from '$shared/text';
import { handfuls } from './tally';

/** What the turtle says. */
export interface Line extends Phrase {
  picture?: string;
  mood?: Mood;
}

/** What the main button does. */
export type Action = 'next' | 'throw' | 'look' | 'retry' | 'finish';

export interface Answer<T = unknown> {
  value: T;
  label: Phrase;
  picture: string;
  /** The number in the label, to be drawn as dots too. */
  dots?: number;
}

const TUMBLE_MS = 520;
const HANDFUL_MS = 90;
const MOST_HANDFULS = 25;

/**
 * Lets an experiment be written as a script that waits for the child. Once the story is left,
 * nothing that it waits for ever comes, so the script stops where it is.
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

  #proceed: (() => void) | null = null;
  #isLeft = false;

  /** Says a line, and waits for the main button. */
  async tell(line: Line, action: Action = 'next'): Promise<void> {
    this.action = action;
    await this.task(line);
  }

  /** Says a line, and waits until the scene calls `proceed`. */
  async task(line: Line): Promise<void> {
    pace.resume();
    this.line = line;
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
    this.action = null;
    this.busy = true;
    this.#proceed?.();
    this.#proceed = null;
  }

  /** The answer to a request. When there is none, the turtle says why and offers another try. */
  async get<T>(request: () => Promise<T>): Promise<T> {
    const { line } = this;
    for (;;) {
      try {
        const answer = await request();
        await this.#stopIfLeft();
        this.line = line;
        return answer;
      } catch (error) {
        const why = errorPhrase(problemOf(error));
        await this.#stopIfLeft();
        await this.tell({ ...why, picture: 'common/cheer-oops', mood: 'brave' }, 'retry');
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

  leave(): void {
    this.#isLeft = true;
    pace.resume();
    hush();
  }

  async #stopIfLeft(): Promise<void> {
    if (this.#isLeft) await new Promise(() => {});
  }
}

/** For a text that chooses its words by `[yes]` and `[no]`. */
export const yesOrNo = (isSo: boolean) => (isSo ? 'yes' : 'no');
