import { expect, test } from 'vitest';
import { Strain } from './strain';

function limbsAfter(...spells: [gap: number, frames: number][]): number {
  const strain = new Strain();
  let now = 0;
  for (const [gap, frames] of spells) for (let at = 0; at < frames; at++) strain.hasGrown((now += gap));
  return strain.mostLimbs;
}

test('a slow start and a hidden tab still no limb', () => {
  expect(limbsAfter([100, 10], [16.7, 300], [60_000, 1], [16.7, 300])).toBe(Infinity);
});

test('on a slow device fewer limbs move, but never none', () => {
  expect(limbsAfter([25, 130])).toBe(24);
  expect(limbsAfter([25, 5000])).toBe(12);
});

test('the swimmers are held level only once resting limbs has not helped', () => {
  const strain = new Strain();
  const grades = [];
  for (let now = 0; now < 20_000; now += 25)
    if (strain.hasGrown(now)) grades.push([strain.mostLimbs, strain.isUtmost]);
  expect(grades).toEqual([
    [24, false],
    [12, false],
    [12, true],
  ]);
});
