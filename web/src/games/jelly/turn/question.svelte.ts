import { sum } from '$shared/numbers';
import { pace } from '$shared/pace';
import { play } from '$shared/sound';
import type { Prompt } from '$shared/table';
import { upTo } from '../cards';
import type { Happened } from '../types';

const ANSWERS = 4;
const WRONG_BEFORE_HELP = 2;
const DOT_MS = 420;
const LONGEST_COUNT_MS = 7000;

/** The answer that says that no dice make the size. */
export const NO_WAY = 0;

/** Neighbouring numbers with the total somewhere among them. `luck`, from 0 up to 1, says where. */
export function answersFor(total: number, luck: number): number[] {
  const first = Math.max(total - Math.floor(luck * ANSWERS), 1);
  return upTo(ANSWERS).map((step) => first + step);
}

/**
 * What the rule asks of a throw: "How many dots?", or where they must fit exactly, "Do some dice make the size?".
 * It waits on no clock, so neither a stray tap nor the speed setting can skip it.
 */
export class Question {
  readonly right: number;
  readonly answers: number[];
  /** False if she left the table instead. */
  readonly answered: Promise<boolean>;
  wrong = $state.raw<number[]>([]);
  /** How many dots the guide has counted with her; null until she wants help. */
  counted = $state<number | null>(null);
  /** For each die, the dots of it that are worth counting. */
  readonly #dots: number[];
  readonly #size: number | null;
  #settle!: (isAnswered: boolean) => void;
  #isOver = false;

  constructor({ dice, hit, counted, needs }: Happened<'dice'>, isExact: boolean) {
    this.#size = isExact ? needs : null;
    this.#dots = dice.map((face, place) => (!isExact || (hit && counted.includes(place)) ? face : 0));
    this.right = sum(this.#dots);
    this.answers = this.#size ? [this.#size, NO_WAY] : answersFor(this.right, Math.random());
    this.answered = new Promise((settle) => (this.#settle = settle));
  }

  get isShown(): boolean {
    return this.counted === this.right;
  }

  get prompt(): Prompt {
    const [picture, params] = ['common/icon-sum', { total: this.right, size: this.#size }];
    if (this.isShown)
      return { id: this.right === NO_WAY ? 'jelly-add-shown-none' : 'jelly-add-shown', params, picture };
    if (this.counted !== null) return { id: 'jelly-add-together', picture };
    return {
      id: this.wrong.length ? 'jelly-add-again' : this.#size ? 'jelly-add-ask-exact' : 'jelly-add-ask',
      params,
      picture,
    };
  }

  get praise(): Prompt {
    const id = this.right === NO_WAY ? 'jelly-add-right-none' : 'jelly-add-right';
    return { id, params: { total: this.right, size: this.#size }, picture: 'common/star' };
  }

  /** How many dots of this die have been counted. */
  countedOn(place: number): number {
    return Math.min((this.counted ?? 0) - sum(this.#dots.slice(0, place)), this.#dots[place]!);
  }

  answer(number: number): void {
    if (number === this.right) return this.close(true);
    play('bubble');
    this.wrong = [...this.wrong, number];
    if (this.wrong.length >= Math.min(WRONG_BEFORE_HELP, this.answers.length - 1)) void this.help();
  }

  async help(): Promise<void> {
    if (this.counted !== null) return;
    this.counted = 0;
    while (!this.isShown && !this.#isOver) {
      // Any tap tells the page to hurry, which counting must not do.
      pace.resume();
      await pace.wait(Math.min(DOT_MS, LONGEST_COUNT_MS / this.right));
      play('count', this.counted++);
    }
  }

  close(isAnswered = false): void {
    this.#isOver = true;
    this.#settle(isAnswered);
  }
}
