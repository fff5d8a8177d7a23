import { pace } from '$shared/pace';
import { play } from '$shared/sound';
import type { Prompt } from '$shared/table';
import { answersFor } from './attempt';
import { sum } from '../cards';

const WRONG_BEFORE_HELP = 2;
const DOT_MS = 420;
const LONGEST_COUNT_MS = 7000;

/** "How many dots?" It waits on no clock, so neither a stray tap nor the speed setting can skip it. */
export class Question {
  readonly total: number;
  readonly answers: number[];
  /** False if she left the table instead. */
  readonly answered: Promise<boolean>;
  wrong = $state.raw<number[]>([]);
  /** How many dots the guide has counted with her; null until she wants help. */
  counted = $state<number | null>(null);
  #settle!: (isAnswered: boolean) => void;
  #isOver = false;

  constructor(faces: readonly number[]) {
    this.total = sum(faces);
    this.answers = answersFor(this.total, Math.random());
    this.answered = new Promise((settle) => (this.#settle = settle));
  }

  get isShown(): boolean {
    return this.counted === this.total;
  }

  get prompt(): Prompt {
    const picture = 'common/icon-sum';
    if (this.isShown) return { id: 'jelly-add-shown', params: { total: this.total }, picture };
    if (this.counted !== null) return { id: 'jelly-add-together', picture };
    return { id: this.wrong.length ? 'jelly-add-again' : 'jelly-add-ask', picture };
  }

  answer(number: number): void {
    if (number === this.total) return this.close(true);
    play('bubble');
    this.wrong = [...this.wrong, number];
    if (this.wrong.length >= WRONG_BEFORE_HELP) void this.help();
  }

  async help(): Promise<void> {
    if (this.counted !== null) return;
    this.counted = 0;
    while (!this.isShown && !this.#isOver) {
      // Any tap tells the page to hurry, which counting must not do.
      pace.resume();
      await pace.wait(Math.min(DOT_MS, LONGEST_COUNT_MS / this.total));
      play('count', this.counted++);
    }
  }

  close(isAnswered = false): void {
    this.#isOver = true;
    this.#settle(isAnswered);
  }
}
