import { expect, test } from 'vitest';
import { castMove, castsIn, leadsTo, withNet } from './casts';
import { sensibleCast, spareCard } from './suggest';

const suggested = (...moves: string[]) => castMove(sensibleCast(castsIn(moves))!);

test('the suggested cast has enough nets and no more, and spares the rainbow', () => {
  expect(suggested('cast pink-7 2 0', 'cast pink-7 3 0', 'cast pink-7 4 0')).toBe('cast pink-7 3 0');
  expect(suggested('cast pink-2 0 1', 'cast pink-2 1 0', 'cast pink-2 2 0')).toBe('cast pink-2 1 0');
  expect(suggested('cast blue-12 2 0', 'cast blue-5 2 0')).toBe('cast blue-5 2 0');
});

test('the card to pass is a net with nothing to catch', () => {
  expect(spareCard({ hand: { pink: 3, blue: 1, rainbow: 1 }, table: ['pink-4'] })).toBe('blue');
});

test('a net may be added only on the way to a cast that is on offer', () => {
  const offered = castsIn(['cast blue-7 2 1', 'pass blue']);
  const one = { jellyfish: 'blue-7', nets: 1, rainbows: 1 };
  expect(leadsTo(withNet(one, 'blue')!, offered)).toBe(true);
  expect(leadsTo(withNet(one, 'rainbow')!, offered)).toBe(false);
  expect(withNet(one, 'pink')).toBeNull();
});
