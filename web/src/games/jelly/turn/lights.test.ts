import { expect, test } from 'vitest';
import type { JellySitting } from '../types';
import { suggestedMove } from './lights';
import type { Step } from './turn.svelte';

const ranked = ['cast pink-2 1 0', 'cast blue-7 3 0', 'cast blue-7 2 1', 'pass green', 'pass blue'];
const coach = { suggested: ['play retry'], ranked };
const sitting = { habits: {}, snapshot: { moves: ranked, coach } } as JellySitting;
const aiming = (nets: number, rainbows: number): Step => ({
  is: 'aiming',
  place: 1,
  jellyfish: 'blue-7',
  nets,
  rainbows,
});

test.each<[Step, string]>([
  [{ is: 'looking' }, 'play retry'],
  [aiming(0, 0), 'cast blue-7 3 0'],
  [aiming(1, 1), 'cast blue-7 2 1'],
  [aiming(4, 0), 'play retry'],
  [{ is: 'passing', card: null }, 'pass green'],
  [{ is: 'passing', card: 'blue' }, 'pass blue'],
])('the suggestion goes along with what she has begun: %j', (step, move) => {
  expect(suggestedMove({ step, sitting })).toBe(move);
});
