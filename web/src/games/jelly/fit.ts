import { fitGrid, type Grid } from '$shared/fit-grid';
import type { Size } from '$shared/geometry';
import { CARD_SHAPE } from './cards';

/** The smallest cell in which a jellyfish can still be tapped, and its size read. */
const SMALLEST: Size = { width: 48, height: 60 };
const JELLYFISH_SHAPE = 0.76;

/** Two cells of each page hold the buttons that turn it. */
export const PAGER_CELLS = 2;

export interface Shoal extends Grid {
  perPage: number;
  pages: number;
}

export function fitShoal(count: number, box: Size, widest: number): Shoal {
  const grid = fitGrid(count, box, JELLYFISH_SHAPE, widest);
  const columns = Math.max(Math.floor(box.width / SMALLEST.width), PAGER_CELLS + 1);
  const rows = Math.max(Math.floor(box.height / SMALLEST.height), 1);
  if (grid.side >= SMALLEST.width) return { ...grid, perPage: Math.max(count, 1), pages: 1 };
  const side = Math.min(box.width / columns, (box.height / rows) * JELLYFISH_SHAPE);
  const perPage = columns * rows - (count > columns * rows ? PAGER_CELLS : 0);
  return { columns, rows, side, perPage, pages: Math.max(Math.ceil(count / perPage), 1) };
}

/** The fewest rows in which so many kinds of card are each at least `target` wide. */
export const handRows = (kinds: number, width: number, target: number): number =>
  width < target ? 1 : Math.ceil(kinds / Math.floor(width / target));

/** The cards are as large as can be, unless smaller ones in more rows are easier to tap. */
export function fitHand(kinds: number, box: Size, target: number): Grid {
  const largest = fitGrid(kinds, box, CARD_SHAPE);
  const rows = handRows(kinds, box.width, target);
  if (largest.rows >= rows || box.height / rows < target) return largest;
  const columns = Math.ceil(kinds / rows);
  return { columns, rows, side: Math.min(box.width / columns, (box.height / rows) * CARD_SHAPE) };
}

/** In pixels, as the page's styles have it for this screen. */
export const smallestTarget = (): number =>
  44 * parseFloat(getComputedStyle(document.documentElement).getPropertyValue('--px'));
