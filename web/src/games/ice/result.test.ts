import { expect, it } from 'vitest';
import type { Snapshot } from '$shared/api';
import { trophies, verdict } from './result';
import type { View } from './types';

function ended(winners: number[], ...tubs: [number, number][]): Snapshot<View> {
  return {
    winners,
    view: { big_points: 2, tubs: tubs.map(([small, big]) => ({ small, big })) },
  } as Snapshot<View>;
}

it('counts a big fish for its points', () => {
  expect(trophies(ended([0], [2, 1]).view, 0).map(({ points }) => points)).toEqual([1, 1, 2]);
});

it('says when big fish beat as many small ones, or more', () => {
  expect(verdict(ended([0], [5, 1], [5, 0])).id).toBe('ice-verdict-most');
  expect(verdict(ended([0], [4, 1], [5, 0])).id).toBe('ice-verdict-big');
  expect(verdict(ended([1], [5, 0], [0, 3])).id).toBe('ice-verdict-big');
  expect(verdict(ended([0, 1], [4, 0], [0, 2])).id).toBe('ice-verdict-shared');
});
