import { describe, expect, it } from 'vitest';
import { floeShapes, loopsOf } from './floes';
import { frameAt, LEAST_SCALE, seenIn, slideToShow, zoomedScale } from './framing';
import { afterKey, apart, gridOf } from './grid';

const square = gridOf(Array(6).fill('AAAAAA'));

describe('the grid', () => {
  it('draws side by side just the holes that border each other (I2)', () => {
    const beside = (name: string) =>
      square.holes.filter((hole) => apart(hole, square.named[name]) === 1).map((hole) => hole.name);
    expect(beside('c3')).toEqual(['b2', 'c2', 'b3', 'd3', 'b4', 'c4']);
    expect(beside('c4')).toEqual(['c3', 'd3', 'b4', 'd4', 'c5', 'd5']);
  });

  it('keeps the line of a jump straight', () => {
    const line = ['a1', 'a2', 'b3', 'b4', 'c5'].map((name) => square.named[name]);
    expect(new Set(line.slice(1).map(({ x, y }, at) => `${x - line[at].x} ${y - line[at].y}`)).size).toBe(1);
  });

  it('lets the arrow keys reach every hole of a board with gaps', () => {
    const grid = gridOf(['A..B', '....', '..C', 'D....E']);
    const reached = new Set([grid.holes[0]]);
    for (const hole of reached) {
      for (const key of ['Left', 'Right', 'Up', 'Down']) reached.add(afterKey(grid, hole, `Arrow${key}`)!);
    }
    expect(reached.size).toBe(grid.holes.length);
  });
});

describe('a floe', () => {
  it('has one outline, and another round a floe that it rings', () => {
    const { floes } = gridOf(['.AA', 'ABA', '.AA']);
    expect(loopsOf(floes.get('B')!).map((loop) => loop.length)).toEqual([6]);
    expect(loopsOf(floes.get('A')!).map((loop) => loop.length)).toEqual([18, 6]);
  });

  it('is drawn whatever its shape, with its anchor between holes', () => {
    const grid = gridOf(['.AA.CCCC', 'ABA.D', '.AA.EE', '....EE']);
    for (const { edge, snow, anchor } of floeShapes(grid)) {
      expect(edge + snow).toMatch(/^[MLQZ\d. -]+$/);
      expect(
        Math.min(...grid.holes.map(({ x, y }) => Math.hypot(x - anchor.x, y - anchor.y))),
      ).toBeGreaterThan(20);
    }
  });
});

describe('a zoomed board', () => {
  const { box, holes } = gridOf(Array(26).fill('A'.repeat(26)));
  const window = { width: 360, height: 340 };

  it('shows any hole whole and large enough, and never slides past its edge', () => {
    const scale = zoomedScale(box, window);
    expect(scale).toBeGreaterThanOrEqual(LEAST_SCALE);
    for (const hole of holes) {
      const seen = seenIn(frameAt(box, window, scale, hole), window);
      const { x, y } = slideToShow(seen, hole);
      expect(Math.hypot(x, y)).toBeCloseTo(0);
      expect(Math.min(seen.x - box.x, box.x + box.width - seen.x - seen.width)).toBeGreaterThan(-0.01);
    }
  });
});
