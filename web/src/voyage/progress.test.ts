import { expect, test } from 'vitest';
import { nextStop, standingOn } from './progress';
import type { Island, Stop } from './requests';

const stop = (name: string, more: Partial<Stop> = {}): Stop => ({
  ...{ name, picture: '', stars: 3, game: 'ice', teaches: null, experiment: null, adapts: false },
  ...more,
});
const HARBOUR: Island = { idea: 'games', ground: '', stops: [stop('guided', { teaches: 'pond' })] };
const ISLAND: Island = {
  idea: 'sure',
  ground: '',
  stops: [stop('lab', { game: null, stars: 1, experiment: 'sure' }), stop('one'), stop('two')],
};
const log = (stars: Record<string, number>, solved = {}) => ({ stars, solved });

test('the ship sails on from her furthest stop, then to those that she passed by, then to the open sea', () => {
  const next = (stars: Record<string, number>) => nextStop([HARBOUR, ISLAND], log(stars))?.name;
  expect([next({}), next({ guided: 3 }), next({ one: 0 })]).toEqual(['guided', 'lab', 'two']);
  expect([next({ two: 1 }), next({ guided: 3, lab: 1, one: 0, two: 1 })]).toEqual(['guided', undefined]);
});

test('an idea is met at any of its stops, and got only by her own choices', () => {
  const logs = [log({}), log({ lab: 1 }), log({ one: 3, two: 2 }, { sure: 1 })];
  expect(logs.map((each) => standingOn(ISLAND, each))).toEqual(['ahead', 'met', 'met']);
  expect(standingOn(ISLAND, log({ one: 3, two: 3 }))).toBe('got');
  expect(standingOn(ISLAND, log({ one: 0 }, { sure: 2 }))).toBe('got');
  expect(standingOn(HARBOUR, log({ guided: 3 }))).toBe('met');
});
