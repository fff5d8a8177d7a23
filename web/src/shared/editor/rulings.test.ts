import { expect, test } from 'vitest';
import type { Table } from './editions';
import { chooseReading, withItsFormat } from './rulings';

const OFFERED = { pass: ['hidden', 'shown'], end: ['round', 'turn', 'clear'] };
const SHIPPED = { format: 1, game: 'jelly', name: 'Ours', hand: 3 };

/** As JSON, by which a draft is compared with its saved version. */
function after(start: Table, ...choices: string[]): string {
  let table = { ...start };
  for (const [ruling, reading] of choices.map((choice) => choice.split(' '))) {
    chooseReading(table, OFFERED, ruling, reading);
    table = withItsFormat(table);
  }
  return JSON.stringify(table);
}

test('rulings bring format 2, and make the same table in whatever order they are chosen', () => {
  const wanted = JSON.stringify({ ...SHIPPED, format: 2, rulings: { pass: 'shown', end: 'clear' } });
  expect(after(SHIPPED, 'end turn', 'pass shown', 'end clear')).toBe(wanted);
  expect(after(SHIPPED, 'pass shown', 'end clear')).toBe(wanted);
});

test('with our own readings back, a table has its shipped shape, unless it has cards of its own', () => {
  expect(after({ ...SHIPPED, cards: {} }, 'end turn', 'end round')).toBe(JSON.stringify(SHIPPED));
  const carded = { ...SHIPPED, cards: { whale: { count: 2 } } };
  expect(after(carded, 'end turn', 'end round')).toBe(JSON.stringify({ ...carded, format: 2 }));
});
