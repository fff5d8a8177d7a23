import * as v from 'valibot';
import { INTEGER } from '../schemas';
import { childFacts } from './identity';

/** By its name, each rival that she has beaten, with the least help that she had. Less help ranks higher. */
export const BEATEN = childFacts('rivals', INTEGER);
const SCORE = [v.string(), v.string(), INTEGER, INTEGER, INTEGER, INTEGER, INTEGER] as const;
/**
 * By `CODE-SEAT`, each game that she played through herself: its game, edition, help, score, lead, good choices and
 * counted ones, and the number of the measure by which they were graded. Those of the first measure have no number.
 */
export const SCORES = childFacts(
  'scores',
  v.union([v.strictTuple(SCORE), v.strictTuple([...SCORE, INTEGER])]),
  { isMany: true },
);
/** By the rival or the idea that it came from, each gift that she has let into her aquarium. */
export const GIFTS = childFacts('gifts', v.unknown());
