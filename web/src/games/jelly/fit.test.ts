import { expect, test } from 'vitest';
import { fitGrid } from '$shared/fit-grid';
import { fitHand, fitShoal, handRows, PAGER_CELLS } from './fit';

const PHONE = { width: 348, height: 250 };

test('ten kinds of card take two rows on a phone and one on a tablet', () => {
  expect(fitGrid(10, { width: 270, height: 126 }, 100 / 140)).toMatchObject({ columns: 5, rows: 2 });
  expect(fitGrid(10, { width: 700, height: 140 }, 100 / 140)).toMatchObject({ columns: 10, rows: 1 });
});

test('25 jellyfish need no second page on a phone', () => {
  expect(fitShoal(25, PHONE, 130).pages).toBe(1);
});

test('however many jellyfish there are, each has a cell that can be tapped', () => {
  for (let count = 1; count <= 200; count++) {
    const { columns, rows, perPage, pages } = fitShoal(count, PHONE, 130);
    expect(Math.min(PHONE.width / columns, PHONE.height / rows)).toBeGreaterThanOrEqual(44);
    expect(perPage * pages).toBeGreaterThanOrEqual(count);
    expect(perPage + (pages > 1 ? PAGER_CELLS : 0)).toBeLessThanOrEqual(columns * rows);
  }
});

test.each([272, 560])('each of up to 18 kinds of card can be tapped in a hand that is %i wide', (width) => {
  for (let kinds = 1; kinds <= 18; kinds++) {
    const height = Math.max(handRows(kinds, width, 44) * 54, 76);
    const { columns, rows } = fitHand(kinds, { width, height }, 44);
    expect(Math.min(width / columns, height / rows)).toBeGreaterThanOrEqual(44);
    expect(columns * rows).toBeGreaterThanOrEqual(kinds);
  }
});
