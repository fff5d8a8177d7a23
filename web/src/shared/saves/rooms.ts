import { transport } from '../api/transport';
import type { Colour } from '../api/types';
import { stored, type Stored } from '../storage';
import { parseHabits, type Habits } from './habits';

/** What this device holds of a room. The game itself is in the room's log. */
export interface SavedRoom {
  code: string;
  host: string | null;
  tokens: string[];
  /** The secret under which a seat was asked for, kept so that a lost answer costs no seat. */
  claim: string | null;
  /** By colour, which stays with a player when the seats turn for the next game. */
  habits: Partial<Record<Colour, Habits>>;
}

const textOrNull = (value: unknown) => (typeof value === 'string' ? value : null);

function parseRoom(data: unknown): SavedRoom[] {
  const saved = (data ?? {}) as Record<string, unknown>;
  if (typeof saved.code !== 'string' || !Array.isArray(saved.tokens)) return [];
  const habits = Object.entries(saved.habits ?? {}).map(([colour, own]) => [colour, parseHabits(own)]);
  return [
    {
      code: saved.code,
      host: textOrNull(saved.host),
      tokens: saved.tokens.filter((token) => typeof token === 'string'),
      claim: textOrNull(saved.claim),
      habits: Object.fromEntries(habits),
    },
  ];
}

let store: Stored<SavedRoom[]> | undefined;

/** The served page and the offline app may share an origin, but never a room. */
function rooms(): Stored<SavedRoom[]> {
  return (store ??= stored(`${transport().kind}-rooms`, {
    version: 1,
    fresh: () => [],
    parse: (data) => (Array.isArray(data) ? data.flatMap(parseRoom) : undefined),
  }));
}

/** The last one played comes first. */
export function savedRooms(): SavedRoom[] {
  return rooms().read();
}

export function savedRoom(code: string): SavedRoom {
  const empty = { code, host: null, tokens: [], claim: null, habits: {} };
  return savedRooms().find((room) => room.code === code) ?? empty;
}

export function saveRoom(code: string, change: Partial<SavedRoom>): SavedRoom {
  const room = { ...savedRoom(code), ...change, code };
  rooms().update((all) => [room, ...all.filter((other) => other.code !== code)]);
  return room;
}

export function addToken(code: string, token: string): SavedRoom {
  return saveRoom(code, { tokens: [...new Set([...savedRoom(code).tokens, token])] });
}

export function forgetRoom(code: string): void {
  rooms().update((all) => all.filter((room) => room.code !== code));
}
