import { expect, test } from 'vitest';
import { castsIn, leadsTo, withNet } from './casts';

test('a net may be added only on the way to a cast that is on offer', () => {
  const offered = castsIn(['cast blue-7 2 1', 'pass blue']);
  const one = { jellyfish: 'blue-7', nets: 1, rainbows: 1 };
  expect(leadsTo(withNet(one, 'blue')!, offered)).toBe(true);
  expect(leadsTo(withNet(one, 'rainbow')!, offered)).toBe(false);
  expect(withNet(one, 'pink')).toBeNull();
});
