import { describe, expect, it } from 'vitest';
import { gridOf } from './grid';
import { meantBy, offersOf, type Choices } from './offers';
import { suggest } from './suggest';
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

describe('the suggestion', () => {
  it('fishes before it hacks, but never in an emptied hole', () => {
    const moves = ['hack c1', 'fish a1', 'done'];
    expect(suggest(strip(moves))).toBe('fish a1');
    expect(suggest(strip(moves, {}, { useless: ['fish a1'] }))).toBe('hack c1');
  });

  it('stays where the ice is as good as anywhere', () => {
    expect(suggest(strip(steps, {}, { routes }))).toBe('done');
  });

  it('sets out for fresh ice that it cannot reach yet', () => {
    const emptied = ['a1', 'b1', 'c1', 'd1', 'e1'];
    expect(suggest(strip(steps, { hacked: emptied, fished: emptied }, { routes }))).toBe('step d1');
  });

  it('makes for the last whole floe once the sea is empty', () => {
    const view = { sea: { small: 0, big: 0 }, whole_floes: ['C'] };
    expect(suggest(strip([...steps, 'hack c1'], view, { routes }))).toBe('step d1');
  });

  it('spoils no good hole when an emptied one can freeze', () => {
    expect(suggest(strip(['freeze f1', 'freeze a1'], { phase: 'weather', fished: ['a1'] }))).toBe(
      'freeze a1',
    );
  });
});
