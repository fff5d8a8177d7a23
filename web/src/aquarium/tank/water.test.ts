import { expect, test } from 'vitest';
import { countsOf, KINDS, LETTERS, type Dweller } from '../kinds';
import { WAYS } from '../ways';
import { crowdOf, MOST_NEAR } from './crowd';
import { MOST_FLAKES, Water } from './water';

const SIZE = { width: 900, height: 560 };
const FRAME = 1 / 30;

function filled(kinds: Dweller[], seed = 1): Water {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return new Water(
    SIZE,
    0.8,
    kinds.map((kind) => ({ kind, width: 80, height: 70 })),
    random,
  );
}

const watch = (water: Water, seconds: number) =>
  Array.from({ length: seconds / FRAME }, () => water.pass(FRAME)).flat();

test('a few catches all swim near', () => {
  expect(crowdOf(countsOf('aabz'), 30)).toEqual({ near: ['perch', 'clownfish', 'crown', 'perch'], far: [] });
});

test('among thousands, the one rare catch still swims near, on the smallest screen too', () => {
  const counts = countsOf('a'.repeat(5000) + Object.values(LETTERS).join(''));
  expect(crowdOf(counts, 5).near).toEqual(KINDS);
  const { near, far } = crowdOf(counts, 500);
  expect([near.length, new Set(near).size]).toEqual([MOST_NEAR, KINDS.length]);
  expect(new Set(far)).toEqual(new Set(['perch']));
});

test('no two kinds swim alike, or answer a touch alike', () => {
  const ways = KINDS.map((kind) => WAYS[kind]);
  expect(new Set(ways.map(({ speed, beat }) => `${speed} ${beat}`)).size).toBe(KINDS.length);
  expect(new Set(ways.map(({ trick }) => trick.join())).size).toBe(KINDS.length);
});

test.each([1, 2, 3])('everybody keeps moving, and stays in the water (seed %i)', (seed) => {
  const water = filled([...KINDS, 'snail'], seed);
  watch(water, 60);
  const xs = water.swimmers.map((): number[] => []);
  for (let second = 0; second < 60; second++) {
    watch(water, 1);
    water.swimmers.forEach(({ x }, at) => xs[at].push(x));
    expect(water.swimmers.filter(({ x, y }) => !(x >= 40 && x <= 860 && y >= 35 && y <= 525))).toEqual([]);
  }
  expect(Math.min(...xs.map((all) => Math.max(...all) - Math.min(...all)))).toBeGreaterThan(40);
});

test('the slowest gets her bite too, and no food is left lying', () => {
  const water = filled(['sailfish', 'pike', 'seahorse', 'moon']);
  water.sprinkle(450);
  expect(new Set(watch(water, 25)).size).toBe(4);
  expect(water.flakes).toEqual([]);
});

test('in an empty aquarium the snail eats, however much is poured in', () => {
  const water = filled(['snail']);
  for (let pinch = 0; pinch < 100; pinch++) water.sprinkle(450);
  expect(water.flakes).toHaveLength(MOST_FLAKES);
  expect(watch(water, 25).length).toBeGreaterThan(0);
  expect(water.flakes).toEqual([]);
});
