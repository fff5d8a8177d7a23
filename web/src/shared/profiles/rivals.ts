import * as v from 'valibot';
import { INTEGER } from '../schemas';
import { childFacts } from './identity';

/** By its name, each rival that she has beaten, with the least help that she had. Less help ranks higher. */
export const BEATEN = childFacts('rivals', INTEGER);
/** By `CODE-SEAT`, each game that she played through herself: its game, edition, help, score, lead, good choices and counted ones. */
export const SCORES = childFacts(
  'scores',
  v.strictTuple([v.string(), v.string(), INTEGER, INTEGER, INTEGER, INTEGER, INTEGER]),
  { isMany: true },
);
/** By the rival or the idea that it came from, each gift that she has let into her aquarium. */
export const GIFTS = childFacts('gifts', v.unknown());
