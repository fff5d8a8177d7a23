import { expect, test } from 'vitest';
import { endingOf, verdictOf } from './ending';
import type { JellySnapshot } from './types';

const ended = (rulings: object, rest: object = {}, table: string[] = []) =>
  ({ view: { rulings, table }, ...rest }) as JellySnapshot;

test.each([
  [{}, ['pink-7'], 'jelly-ending'],
  [{ end: 'turn' }, ['pink-7'], 'jelly-ending'],
  [{ end: 'clear' }, ['pink-7'], 'jelly-ending-rounds'],
  [{ end: 'clear' }, [], 'jelly-none-left'],
])('by %j, with %j left, the reason is %s', (rulings, table, id) => {
  expect(endingOf(ended(rulings, {}, table)).id).toBe(id);
});

test.each([
  [{}, [3, 3], [1], 'jelly-verdict-size'],
  [{}, [3, 3], [0, 1], 'jelly-verdict-shared'],
  [{ tie: 'shared' }, [3, 3], [0, 1], 'jelly-verdict-level'],
  [{ tie: 'shared' }, [3, 2], [0], 'jelly-verdict-most'],
])('by %j, scores of %j won by %j get %s', (rulings, scores, winners, id) => {
  expect(verdictOf(ended(rulings, { scores, winners })).id).toBe(id);
});
