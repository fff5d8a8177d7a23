import { apart, gridOf, type Grid, type Hole } from '../grid';
import type { Face } from '../types';
import type { Table } from '$shared/editor/editions';

export type DieColour = 'white' | 'blue';

export interface IceTable extends Table {
  board: string;
  turn_limit: number;
  fish: Record<'small' | 'big' | 'big_points' | 'goal', number>;
  dice: Record<DieColour, string[]>;
  supply: Record<'drops' | 'crystals', number>;
}

export const WATER = '.';

/** The board as rows of equal length, each a text with one letter or a dot for each place. */
export function rowsOf(board: string): string[] {
  const rows = board.replaceAll(' ', '').split('\n').filter(Boolean);
  return resized(rows, Math.max(...rows.map((row) => row.length)), rows.length);
}

export function boardOf(rows: readonly string[]): string {
  return rows.map((row, at) => `${at % 2 ? ' ' : ''}${[...row].join(' ')}\n`).join('');
}

/** New places are water. */
export function resized(rows: readonly string[], width: number, height: number): string[] {
  return Array.from({ length: height }, (_, at) => (rows[at] ?? '').padEnd(width, WATER).slice(0, width));
}

export function painted(rows: readonly string[], column: number, row: number, letter: string): string[] {
  return rows.with(row, rows[row].slice(0, column) + letter + rows[row].slice(column + 1));
}

/** Every place of a board, with or without a hole. */
export function placesOf(width: number, height: number): Grid {
  return gridOf(Array<string>(height).fill('~'.repeat(width)));
}

/** Whether the floe is on the board, and nowhere near this place. */
export function isFarFrom(rows: readonly string[], floe: string, place: Hole): boolean {
  return (
    gridOf(rows)
      .floes.get(floe)
      ?.every((hole) => apart(hole, place) > 1) ?? false
  );
}

export function faceOf(text: string): Face {
  const [dots, symbol] = text.split(' ').reverse();
  return { symbol: symbol ?? null, dots: Number(dots) };
}

export const faceText = ({ symbol, dots }: Face): string => (symbol ? `${symbol} ${dots}` : `${dots}`);
