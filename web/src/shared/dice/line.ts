import { play } from '../sound';
import { speak } from '../speech';
import type { Mood } from '../table';
import type { Phrase } from '../text';

/** What the turtle says. */
export interface Line extends Phrase {
  picture?: string;
  mood?: Mood;
  /** What the voice says instead. */
  aloud?: Phrase;
}

export interface Answer<T = unknown> {
  value: T;
  label: Phrase;
  picture: string;
  /** The number in the label, to be drawn as dots too. */
  dots?: number;
}

/** Refuses a tap, and says the task again. */
export function repeatTask({ id, params }: Phrase): void {
  play('no');
  void speak(id, params);
}
