import type { View } from '../types';

/** One throw at a jellyfish, as far as it has been shown. */
export interface Attempt {
  jellyfish: string;
  /** The size that it counts as. */
  needs: number;
  dice: number;
  isRolling: boolean;
  /** The dice that have landed. */
  faces: readonly number[];
  /** The dice, by their place, that the total includes so far. */
  added: readonly number[];
  /** Set once the dice that are not added are known to be left out. */
  isSorted: boolean;
  isTorn: boolean;
  result: 'hit' | 'miss' | null;
  /** The jellyfish is on its way to a jar. */
  isGone: boolean;
}

export function newAttempt(jellyfish: string, needs: number, dice: number): Attempt {
  const flags = { isRolling: false, isSorted: false, isTorn: false, isGone: false };
  return { jellyfish, needs, dice, faces: [], added: [], result: null, ...flags };
}

export function waitingAttempt({ phase, target, needs, dice_due }: View): Attempt | null {
  return phase === 'die' && target ? newAttempt(target, needs!, dice_due) : null;
}
