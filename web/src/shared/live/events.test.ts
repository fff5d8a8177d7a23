import { expect, test } from 'vitest';
import type { Snapshot } from '../api';
import { withEarlierEvents } from './events';

const told = (you: number, ...numbers: number[]) =>
  ({ you, secret: true, events: numbers.map((n) => ({ n })) }) as Snapshot;

test.each([
  ['new ones follow the old', told(0, 3, 4), told(0, 1, 2, 3, 4)],
  ['the last one again is not doubled', told(0, 2), told(0, 1, 2)],
  ['a gap is not hidden', told(0, 4), told(0, 4)],
  ["another viewer's secrets are not carried over", told(1, 3), told(1, 3)],
])('%s', (_, brief, whole) => {
  expect(withEarlierEvents(brief, told(0, 1, 2))).toEqual(whole);
});
