import { expect, test } from 'vitest';
import type { Schema } from '$shared/api';
import { helping, suiting } from './suggesting';

const lesson = { name: 'sleepy', myths: ['due', 'wish', 'mine'], further: ['lab/exact'] } as Schema['Lesson'];
const unit = { lessons: [lesson], myths: { due: 'jelly-due', wish: 'jelly-luck', mine: 'jelly-luck' } };

test('a stop that helps against two misconceptions counts each pupil once, and a dropped one is left out', () => {
  const belief = (level: string, holders: number[]) => ({ level, holders }) as Schema['Belief'];
  const beliefs = [belief('a', [1, 2]), belief('b', [1, 2]), belief('b', [2, 3]), belief('c', [])];
  expect(helping({ beliefs, lesson: null, meetings: [] })).toEqual([
    ['b', 3],
    ['a', 2],
  ]);
});

test('with no lesson in hand, the last one that she gave suggests the stops', () => {
  const view = { beliefs: [], lesson: null, meetings: [{ at: 1, came: 1, lessons: [lesson] }] };
  expect(suiting(view, unit)).toEqual(['jelly-due', 'jelly-luck', 'lab-exact']);
  expect(suiting({ ...view, meetings: [] }, unit)).toEqual([]);
});
