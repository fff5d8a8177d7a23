import * as v from 'valibot';
import { transport } from '../api/transport';
import { COLOURS } from '../api/types';
import { FLAG, someOf, soundItems, TEXT_OR_NULL } from '../schemas';
import { HABITS } from './habits';
import { HELD, savedJournals } from './journals';

const ROOM = v.object({
  ...HELD.entries,
  host: TEXT_OR_NULL,
  tokens: v.fallback(soundItems(v.string()), () => []),
  /** A guest's, by colour, which stays with a player when the seats turn for the next game. */
  habits: someOf(COLOURS, HABITS),
  /** The id under which each player here sat down, a guest too. A seat holds only its tag, and in a class not even that. */
  profiles: someOf(COLOURS, v.string()),
  /** The code that it first had, if it came in a family's file. */
  copyOf: TEXT_OR_NULL,
  /** When it was last open here with others at other devices, who may finish it and play again. */
  partedAt: v.fallback(v.nullable(v.number()), null),
  /** Its tokens have been carried over to the players' next game. */
  isFollowed: FLAG,
  /** It has been played at this device, which has yet to show who won. */
  awaitsEnding: FLAG,
  /** In a game by link: what it is called on every device, and the `rev` at which its link was last sent. */
  link: TEXT_OR_NULL,
  sentAt: v.fallback(v.nullable(v.number()), null),
  /** In a game by link: every seat that has been played at this device. */
  played: v.fallback(soundItems(v.number()), () => []),
  /** Whether each player here has so far played by herself, and asked for no hint. */
  unaided: someOf(COLOURS, v.boolean()),
});

export type SavedRoom = v.InferOutput<typeof ROOM>;

/** The served page and the offline app may share an origin, but never a room. */
export const roomList = savedJournals(() => `${transport().kind}-rooms`, ROOM);
export const { all: savedRooms, one: savedRoom, save: saveRoom, forget: forgetRoom } = roomList;

export const anyToken = ({ host, tokens }: SavedRoom): string | undefined => host ?? tokens[0];

export function addToken(code: string, token: string): SavedRoom {
  return saveRoom(code, ({ tokens }) => ({ tokens: [...new Set([...tokens, token])] }));
}

export function dropTokens(code: string, ...given: (string | undefined)[]): void {
  saveRoom(code, ({ tokens }) => ({ tokens: tokens.filter((token) => !given.includes(token)) }));
}

/** The players have gone on to play again, and the same tokens hold there. */
export function carryOver(from: string, to: string): void {
  const before = savedRoom(from);
  if (!before.host && before.tokens.length === 0) return;
  // A seat that has been lost there since must not come back as news.
  if (before.isFollowed && savedRooms().some(({ code }) => code === to)) return;
  saveRoom(from, { partedAt: null, isFollowed: true });
  saveRoom(to, ({ host, tokens, habits, profiles }) => ({
    host: host ?? before.host,
    tokens: [...new Set([...tokens, ...before.tokens])],
    habits: { ...before.habits, ...habits },
    profiles: { ...before.profiles, ...profiles },
  }));
}
