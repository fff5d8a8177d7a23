import * as v from 'valibot';
import { childFacts } from './identity';

export const LETTERS = v.pipe(v.string(), v.regex(/^[a-z]*$/i));
const HUNDREDTHS = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
/** Where a piece of scenery stands: across the sand, and from its back to its front. */
export const SPOT = v.strictTuple([HUNDREDTHS, HUNDREDTHS]);

export type Spot = v.InferOutput<typeof SPOT>;

/**
 * What she has caught in one game, a letter for a catch, ranked by their number. The key is `CODE-SEAT`. A guided
 * game is the same game however often it is played, so its key is `GAME/EDITION`.
 */
export const CATCHES = childFacts('catches', LETTERS, { isMany: true });
/** By a guided game's key: the room that last added to it, and how many she had before. */
export const GUIDED = childFacts('guided', v.strictTuple([v.string(), v.number()]));
/** By their letters, the kinds that she has seen swim in. */
export const GREETED = childFacts('greeted', v.unknown());
/** The pieces that she has moved, and with `null` those that she has put away. */
export const SCENERY = childFacts('scenery', v.nullable(SPOT));

/** What she has under this key stays as it is, and only what goes beyond it is added. */
export function noteCatches(child: string, key: string, letters: string): void {
  const hers = CATCHES.get(child, key) ?? '';
  if (letters.length > hers.length)
    CATCHES.note(child, key, hers + letters.slice(hers.length), letters.length);
}
