import { api, ApiError, ask, bearer, inRoom, transport, type Summary } from '$shared/api';
import { go } from '$shared/route.svelte';
import { carryOver, forgetRoom, keepTokens, savedRoom, savedRooms, type SavedRoom } from '$shared/saves';
import { ownerSecret } from './owner';

/** The most rooms that one request may ask about. */
const AT_ONCE = 100;

const anyToken = ({ host, tokens }: SavedRoom) => host ?? tokens[0];
const isServed = () => transport().kind === 'server';
/** Whoever holds a device owns the games on it, and any secret will do. */
const secret = () => (isServed() ? ownerSecret.read() : 'device');

export interface Shelf {
  games: Summary[];
  /** The codes of those that cannot be read. */
  damaged: string[];
}

/** The games that are worth listing, which a finished lesson is not. Safe to repeat. */
export async function loadShelf(most: number, signal?: AbortSignal): Promise<Shelf> {
  const { games, damaged } = await loadGames(most, signal);
  return { games: games.filter(({ origin, over }) => !(origin === 'lesson' && over)), damaged };
}

/** The latest games of this device, then those that only the server's owner can get back. */
export async function loadGames(most: number, signal?: AbortSignal): Promise<Shelf> {
  const none = { games: [], damaged: [] };
  const [held, owned] = await Promise.all([
    isServed() ? heldRooms(most, signal) : none,
    ownedRooms(most, signal),
  ]);
  const lost = owned.games.filter(({ code }) => !held.games.some((room) => room.code === code));
  return {
    games: [...held.games, ...lost],
    damaged: [...new Set([...held.damaged, ...owned.damaged])],
  };
}

async function heldRooms(most: number, signal?: AbortSignal): Promise<Shelf> {
  const wanted = savedRooms().flatMap((room) => {
    const token = anyToken(room);
    return token ? [{ code: room.code, token }] : [];
  });
  const found: Shelf = { games: [], damaged: [] };
  for (let at = 0; at < Math.min(most, wanted.length); at += AT_ONCE) {
    const body = { rooms: wanted.slice(at, Math.min(most, at + AT_ONCE)) };
    const { rooms, damaged } = await ask(api.POST('/api/shelf', { body, signal }));
    found.games.push(...rooms);
    found.damaged.push(...damaged);
  }
  // The others may have gone on to another game while this device was away. Its seat is waiting there.
  const [latest] = found.games;
  const next = latest?.next_room;
  if (!next || wanted.some(({ code }) => code === next)) return found;
  // The offer of that game may have carried the seat over while the list was on its way.
  if (!savedRoom(latest.code).isFollowed) carryOver(latest.code, next);
  return anyToken(savedRoom(next)) ? heldRooms(most, signal) : found;
}

async function ownedRooms(most: number, signal?: AbortSignal): Promise<Shelf> {
  const found: Shelf = { games: [], damaged: [] };
  let before: string | undefined;
  try {
    while (secret() && found.games.length < most) {
      const query = { before, limit: Math.min(AT_ONCE, most - found.games.length) };
      const page = await ask(
        api.GET('/api/owner/rooms', { params: { query }, headers: bearer(secret()), signal }),
      );
      found.games.push(...page.rooms.map(({ summary }) => summary));
      found.damaged.push(...page.damaged);
      before = page.before ?? undefined;
      if (!page.more) break;
    }
  } catch (error) {
    // The secret is of another data folder than the one served at this address now.
    if (!(error instanceof ApiError && error.status === 403)) throw error;
    ownerSecret.write(null);
  }
  return found;
}

async function holdTokens(code: string): Promise<void> {
  if (!anyToken(savedRoom(code)))
    keepTokens(await ask(api.POST('/api/owner/rooms/{code}', inRoom(code, secret()))));
}

export async function openGame({ code, over }: Summary): Promise<void> {
  if (!over) await holdTokens(code);
  go(over ? 'review' : 'room', code);
}

/** Whether throwing this game away deletes it for everybody, and not only from this device's list. */
export function canDelete(code: string): boolean {
  const room = savedRoom(code);
  return room.host !== null || !anyToken(room);
}

export async function throwAway(code: string): Promise<void> {
  const { host } = savedRoom(code);
  if (host) await ask(api.DELETE('/api/rooms/{code}', inRoom(code, host)));
  else if (canDelete(code)) await ask(api.DELETE('/api/owner/rooms/{code}', inRoom(code, secret())));
  forgetRoom(code);
}
