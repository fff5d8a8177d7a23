import { expect, test } from 'vitest';
import { handfuls, outcomesOf, withCounts, withThrows } from './tally';

test('throws are added to their columns, hits apart from misses', () => {
  const columns = [2, 3].map((total) => ({ total, hits: 1, misses: 0 }));
  const throws = [true, false, false].map((hit) => ({ total: 3, hit }));
  expect(withThrows(columns, throws)).toEqual([columns[0], { total: 3, hits: 2, misses: 2 }]);
});

test.each([0, 1, 94, 599, 1000])('handfuls of %i throws lose none', (count) => {
  const throws = Array.from({ length: count }, (_, index) => index);
  expect(handfuls(throws, 25).flat()).toEqual(throws);
  expect(handfuls(throws, 25).length).toBeLessThanOrEqual(25);
});

test('one total may be a catch for one child and a miss for another', () => {
  const exact = [0, 1].map((hits, at) => ({ total: at + 2, hits, misses: 1 }));
  const [hers, his] = [
    { counts: [5, 2], caught: [0, 2] },
    { counts: [0, 4], caught: [0, 1] },
  ];
  expect(withCounts(exact, [hers, his])).toEqual([
    { total: 2, hits: 0, misses: 5 },
    { total: 3, hits: 3, misses: 3 },
  ]);
  expect(outcomesOf(exact).map(({ total, hit }) => `${total} ${hit}`)).toEqual([
    '2 false',
    '3 false',
    '3 true',
  ]);
});
