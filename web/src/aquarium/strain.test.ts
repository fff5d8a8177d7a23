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
