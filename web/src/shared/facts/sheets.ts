/**
 * Facts, and the one rule by which two copies of them are joined. `service/families/family.py` has the same rule.
 *
 * A fact has a key that says what it is about, a rank and a value. Of two with one key the greater rank stays, so
 * joining in any order, and any number of times, gives the same. Facts lie in sheets, which are saved and sent whole.
 */
import * as v from 'valibot';
import { INTEGER } from '../schemas';

export type Fact = readonly [rank: number, value: unknown];
export type Sheet = ReadonlyMap<string, Fact>;
/** By name: `KIND` or `child/ID/KIND`, with `/NUMBER` after it for a kind that takes several. */
export type Sheets = ReadonlyMap<string, Sheet>;

/** Its keys are the ids of deleted children. Nothing else is ever kept under such an id. */
export const GONE = 'gone';
export const LONGEST_KEY = 100;
export const LONGEST_FACT = 64_000;
export const SHEET_NAME = /^(?:child\/([\w-]{1,40})\/)?[a-z-]{1,30}(?:\/\d{1,2})?$/;
/** It leaves room for any later fact to rank higher. */
const HIGHEST_RANK = 2 ** 52;

export const FACT = v.strictTuple([v.pipe(INTEGER, v.minValue(0), v.maxValue(HIGHEST_RANK)), v.unknown()]);

export const childOf = (sheet: string): string | undefined => SHEET_NAME.exec(sheet)?.[1];

export const isErased = (sheet: string, gone: Sheet | undefined): boolean =>
  !!gone?.has(childOf(sheet) ?? '');

/** Whether a table would take it. */
export const isWithinLimits = (key: string, [, value]: Fact): boolean =>
  key.length > 0 &&
  key.length <= LONGEST_KEY &&
  !/\p{Cs}/u.test(key) &&
  JSON.stringify(value).length <= LONGEST_FACT;

export function beats(fact: Fact, other: Fact | undefined): boolean {
  if (!other || fact[0] !== other[0]) return !other || fact[0] > other[0];
  return fact[1] !== other[1] && JSON.stringify(fact[1]) > JSON.stringify(other[1]);
}

export const addsTo = (sheet: Sheet | undefined, other: Sheet): boolean =>
  [...other].some(([key, fact]) => beats(fact, sheet?.get(key)));

export function joined(sheet: Sheet | undefined, other: Sheet): Sheet {
  return new Map([...(sheet ?? []), ...[...other].filter(([key, fact]) => beats(fact, sheet?.get(key)))]);
}
