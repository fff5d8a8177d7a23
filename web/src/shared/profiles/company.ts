import * as v from 'valibot';
import { COLOURS } from '../api/types';
import { tableOf } from '../schemas';
import { stored } from '../storage';

export type SavedSeat = Record<string, unknown>;

/** Who played last. In version 1 each child's seat held her traits; in version 2 it names her `profile`. */
export const company = stored<SavedSeat[]>('company', {
  version: 2,
  schema: v.pipe(
    v.array(v.fallback(tableOf(v.unknown()), {})),
    v.transform((seats) => seats.slice(0, COLOURS.length)),
  ),
  fresh: () => [],
});
