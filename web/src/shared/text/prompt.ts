import type { Phrase } from '.';

/** A sentence with its picture. */
export interface Prompt extends Phrase {
  picture?: string;
  /** What the voice says instead, where the sentence would tell listeners a secret. */
  aloud?: Phrase;
  /** Its numbers are the point, so having heard it with others does not make it known. */
  isNews?: boolean;
}
