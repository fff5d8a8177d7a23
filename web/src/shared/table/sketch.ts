/** A sketch is a position in a link, in few characters, which a table can show before the engine has started. */
import * as v from 'valibot';
import type { Facts, Snapshot } from '../api';
import { INTEGER, type Checked } from '../schemas';

/** What a game's `sketch.ts` exports. Anybody can write a link, so it may throw, or give nothing. */
export type SketchReader<F = Facts> = (
  sketch: unknown,
  table: Pick<Snapshot, 'seat' | 'players' | 'race'> & { edition: unknown },
) => F | undefined;

export const countTo = (most: number) => v.pipe(INTEGER, v.minValue(0), v.maxValue(most));
export const shaped = (shape: RegExp) => v.pipe(v.string(), v.regex(shape));
export const few = <T>(item: Checked<T>, most: number) => v.pipe(v.array(item), v.maxLength(most));
