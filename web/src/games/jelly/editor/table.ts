import type { Table } from '$shared/editor/editions';
import { sum } from '$shared/numbers';
import type { CardTable, OwnCard } from '../own-cards';
import type { TrackName } from '../types';

export interface JellyTable extends Table {
  catch: string;
  jellyfish: Record<string, number[]>;
  /** A count is a text while something else is typed in its field. */
  nets: Record<string, number | string>;
  actions?: Record<string, number | string>;
  tracks: Record<TrackName, number[]>;
  cards?: Record<string, CardTable>;
}

/** A colour comes with its nets: as many as another colour has. */
export function addColour(table: JellyTable, colour: string): void {
  table.nets[colour] ??= Object.values(table.nets).find((count) => typeof count === 'number') ?? 0;
  table.jellyfish[colour] ??= [];
}

export function removeColour(table: JellyTable, colour: string): void {
  delete table.jellyfish[colour];
  delete table.nets[colour];
}

/** A key that no card of this edition has. It shows only in the edition's file and in the moves. */
export function freeKey({ cards = {} }: JellyTable): string {
  return [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `card${letter}`).find((key) => !cards[key])!;
}

/** `hasAmount` is whether a file gives one with this effect. */
export function putCard(
  table: JellyTable,
  { key, name, count, effect, picture }: OwnCard,
  hasAmount: boolean,
): void {
  const words = hasAmount ? `${effect.kind} ${effect.amount}` : effect.kind;
  table.cards = { ...table.cards, [key]: { name, count, effect: words, picture } };
}

export function countsOf({ jellyfish, nets, actions, cards = {} }: JellyTable): {
  jellyfish: number;
  cards: number;
} {
  const counts = Object.values({ ...nets, ...actions }).map((count) => Number(count) || 0);
  const own = Object.values(cards).map(({ count }) => count);
  return { jellyfish: Object.values(jellyfish).flat().length, cards: sum([...counts, ...own]) };
}
