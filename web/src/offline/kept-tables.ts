/**
 * The last that this device showed of its latest games. It is only a cache, so it does not go through `stored`:
 * what is damaged, from another engine or too big for the browser is passed over without a word.
 */
import type { Schema, Snapshot } from '$shared/api';
import { hashOf } from '$shared/hash';
import { savedRooms } from '$shared/saves';
import { eraseStored } from '$shared/storage';

const NAME = 'kept-table.';
export const MOST_TABLES = 4;
/** In characters. All of them together take a tenth of the room that a browser gives. */
export const LARGEST_TABLE = 64_000;
const SEAL_LENGTH = 16;

export interface KeptTable {
  /** The tokens that the page asked about, and the room's answer. */
  tokens: string[];
  holdings: Schema['Holdings'];
  shown: Snapshot;
  /** The same position without a hand, for where the page begins with a cover. */
  onlooker?: Snapshot;
}

const sealOf = (json: string) => hashOf(BUILT.archive + json).slice(0, SEAL_LENGTH);

export function keptTable(code: string): KeptTable | undefined {
  try {
    const text = localStorage.getItem(`ulov.${NAME}${code}`) ?? '';
    const json = text.slice(SEAL_LENGTH);
    return text.slice(0, SEAL_LENGTH) === sealOf(json) ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

/** The latest comes first. */
export const keptTables = (): KeptTable[] =>
  savedRooms()
    .slice(0, MOST_TABLES)
    .flatMap(({ code }) => keptTable(code) ?? []);

export function keepTable(table: KeptTable): void {
  const { code } = table.shown;
  const others = savedRooms().flatMap((room) => (room.code === code ? [] : [room.code]));
  forgetTables((each) => !others.slice(0, MOST_TABLES - 1).includes(each));
  const json = JSON.stringify(table);
  try {
    if (json.length <= LARGEST_TABLE) localStorage.setItem(`ulov.${NAME}${code}`, sealOf(json) + json);
  } catch {
    // The game then opens when the engine does.
  }
}

export function forgetTables(isDoomed: (code: string) => boolean): void {
  eraseStored((name) => name.startsWith(NAME) && isDoomed(name.slice(NAME.length)));
}
