import * as v from 'valibot';
import type { Player } from '../api';
import { download } from '../download';
import { HABITS, USUAL_HABITS, type Habits } from './habits';
import type { SavedRoom } from './rooms';

const LONGEST_NAME = 9;

/** A name that every file system takes, whatever the players call themselves. */
export function fileNameOf(game: string, names: readonly string[]): string {
  const plain = names.map((name) => [...name.normalize('NFC').replace(/[^\p{L}\p{N}]/gu, '')]);
  const parts = plain.map((letters) => letters.slice(0, LONGEST_NAME).join('')).filter(Boolean);
  return `${['ulov', game, ...parts].join('-')}.json`;
}

/** A room knows nothing of how its players like to be helped, so this device adds that to the record. */
export function withHabits<T extends object>(record: T, habits: readonly Habits[]): T {
  const own = habits.map((each) => (each === USUAL_HABITS ? null : each));
  return own.some(Boolean) ? { ...record, habits: own } : record;
}

export function habitsIn(record: Record<string, unknown>, players: readonly Player[]): SavedRoom['habits'] {
  const habits = (record.habits ?? []) as unknown[];
  return Object.fromEntries(
    players.flatMap(({ colour }, seat) => (habits[seat] ? [[colour, v.parse(HABITS, habits[seat])]] : [])),
  );
}

export function saveFile(name: string, record: object): void {
  download(name, new Blob([`${JSON.stringify(record, null, 1)}\n`], { type: 'application/json' }));
}
