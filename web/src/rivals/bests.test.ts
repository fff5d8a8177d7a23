import { expect, test } from 'vitest';
import { bestsOf, growthOf, helpsToShow, isBestYet, type Outcome } from './bests';

const game = (key: string, changes: Partial<Outcome>): Outcome => ({
  ...{ key, edition: 'classic', help: 0, score: 10, lead: -1, good: 5, counted: 10, measure: 1 },
  ...changes,
});
const games = (count: number, good: number, measure = 1) =>
  Array.from({ length: count }, () => ({ good, counted: 10, measure }));

test('a best is measured in one edition and with the same help', () => {
  const played = [
    game('a', { score: 12, lead: 3 }),
    game('b', { score: 30, edition: 'pond' }),
    game('c', { score: 25, lead: 9, help: 2 }),
    game('d', { score: 14, good: 8 }),
  ];
  expect(bestsOf(played, { edition: 'classic', help: 0 })).toEqual({ score: 14, lead: 3, good: 8 });
  expect(bestsOf(played, { edition: 'pond', help: 0 }).lead).toBe(0);
});

test('her bests stay on show when her help changes', () => {
  const played = [game('a', { help: 2 }), game('b', { help: 1 }), game('c', { edition: 'pond', help: 3 })];
  expect(helpsToShow(played, { edition: 'classic', help: 0 })).toEqual([0, 1, 2]);
  expect(helpsToShow(played, { edition: 'pond', help: 3 })).toEqual([3]);
});

test('a game is her best yet only if it beat an earlier one, and stays so after a better', () => {
  const played = [10, 10, 11, 9, 15].map((score, at) => game(`${at}`, { score }));
  expect(played.map(({ key }) => isBestYet(played, key))).toEqual([false, false, true, false, true]);
  expect(isBestYet(played, 'unknown')).toBe(false);
});

test('a share is shown only for enough choices, and her latest game always counts', () => {
  expect(growthOf([...games(1, 10), { good: 0, counted: 0, measure: 1 }])).toEqual([]);
  expect(growthOf([...games(2, 4), ...games(2, 7)])).toEqual([[4, 7]]);
  expect(growthOf([...games(2, 4), ...games(1, 10)])).toEqual([[6]]);
});

test('however many games she has played, six shares tell them from first to last', () => {
  const [shares] = growthOf([...games(400, 3), ...games(400, 6), ...games(400, 9)]);
  expect([shares.length, shares[0], shares.at(-1)]).toEqual([6, 3, 9]);
});

test('her plants stay when a stricter measure has one of its own, and the two are never mixed', () => {
  expect(growthOf([...games(4, 9), ...games(1, 6, 2)])).toEqual([[9, 9]]);
  expect(growthOf([...games(4, 9), ...games(2, 6, 2)])).toEqual([[6], [9, 9]]);
});
