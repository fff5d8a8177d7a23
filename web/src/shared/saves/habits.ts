import * as v from 'valibot';
import { fields, FLAG, ifSound, oneOf } from '../schemas';

export const COACH_LEVELS = ['off', 'pictures', 'numbers'] as const;

export const HABITS = fields({
  /** A little one has her cards drawn and her markers moved for her. */
  little: FLAG,
  coach: oneOf(COACH_LEVELS, 'pictures'),
  /** She gives the total of her dice before the page does. */
  adds: FLAG,
  /** She plays by herself: the table shows her what is legal, and never what is best. */
  alone: ifSound(v.boolean()),
});

/** How one player likes to be helped. They belong to the device, so the others never learn them. */
export type Habits = v.InferOutput<typeof HABITS>;

export const USUAL_HABITS = v.parse(HABITS, {});
