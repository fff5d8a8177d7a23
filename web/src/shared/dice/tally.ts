import { sum } from '../numbers';
import type { Odds, Throw } from './requests';

/** How often one total has come up, and caught or not. */
export type Column = Odds['columns'][number];

export type Counted = Pick<Throw, 'total' | 'hit'>;

export const emptied = (exact: readonly Column[]): Column[] =>
  exact.map(({ total }) => ({ total, hits: 0, misses: 0 }));

/** For each total, from the lowest: how often it came up, and how many of those throws caught. */
export interface Counts {
  counts: readonly number[];
  caught: readonly number[];
}

export function withCounts(exact: readonly Column[], each: readonly Counts[]): Column[] {
  return exact.map(({ total }, at) => {
    const hits = sum(each.map(({ caught }) => caught[at]));
    return { total, hits, misses: sum(each.map(({ counts }) => counts[at])) - hits };
  });
}

/** All that a throw can come to. Under some rules, one total can be a catch or a miss. */
export const outcomesOf = (exact: readonly Column[]): Counted[] =>
  exact.flatMap(({ total, hits, misses }) => [
    ...(misses ? [{ total, hit: false }] : []),
    ...(hits ? [{ total, hit: true }] : []),
  ]);

export function pooledCounts(each: readonly (readonly number[])[]): number[] {
  return (each[0] ?? []).map((_, at) => sum(each.map((counts) => counts[at])));
}

export function withThrows(columns: readonly Column[], throws: readonly Counted[]): Column[] {
  return columns.map(({ total, hits, misses }) => {
    const here = throws.filter((one) => one.total === total);
    const caught = hitsAmong(here);
    return { total, hits: hits + caught, misses: misses + here.length - caught };
  });
}

export function hitsAmong(throws: readonly Pick<Throw, 'hit'>[]): number {
  return throws.filter(({ hit }) => hit).length;
}

export const countOf = ({ hits, misses }: Column) => hits + misses;
export const throwsIn = (columns: readonly Column[]) => sum(columns.map(countOf));
export const hitsIn = (columns: readonly Column[]) => sum(columns.map(({ hits }) => hits));

/** The items in order, cut into rows of this length. */
export function rowsOf<T>(items: readonly T[], length: number): T[][] {
  const count = length && Math.ceil(items.length / length);
  return Array.from({ length: count }, (_, index) => items.slice(index * length, (index + 1) * length));
}

/** The items in order, cut into at most so many handfuls, to be shown one handful at a time. */
export const handfuls = <T>(items: readonly T[], most: number) =>
  rowsOf(items, Math.ceil(items.length / most));
