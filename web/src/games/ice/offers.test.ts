import { describe, expect, it } from 'vitest';
import { gridOf } from './grid';
import { meantBy, offersOf, type Choices } from './offers';
import type { Aids, View } from './types';

/** A strip of ice, a1 to f1, with the player on b1. */
function strip(moves: string[], view: Partial<View> = {}, aids: Partial<Aids> = {}): Choices {
  const position = { seat: 0, phase: 'act', figures: ['b1'], sea: { small: 9, big: 1 }, whole_floes: [] };
  const ice = { hacked: [], fished: [], frozen: [], white: { symbol: 'any', dots: 3 } };
  return {
    grid: gridOf(['AABBCC']),
    view: { ...position, ...ice, ...view } as View,
    moves,
    aids: { useless: [], routes: {}, forced: null, routine: null, ...aids },
  };
}

const routes = { a1: ['step a1'], c1: ['step c1'], d1: ['step c1', 'step d1'] };
const steps = ['step a1', 'step c1', 'done'];

describe('a tap', () => {
  const choices = strip(
    [...steps, 'hack c1', 'fish a1'],
    { hacked: ['a1'] },
    { routes, useless: ['fish a1'] },
  );
  const runs = (isWalking: boolean) =>
    [...offersOf(choices, isWalking)].map(([hole, { run }]) => [hole, run]);

  it('uses a tool beside her, walks further off, and leaves an emptied hole unlit', () => {
    expect(Object.fromEntries(runs(false))).toEqual({ c1: ['hack c1'], d1: routes.d1 });
    expect(meantBy(choices, choices.grid.named.a1, false)).toBe('fish a1');
  });

  it('only walks with the boots on', () => {
    expect(Object.fromEntries(runs(true))).toEqual(routes);
  });
});
