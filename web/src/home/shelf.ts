import { api, ApiError, ask, bearer, inRoom, transport, type Summary } from '$shared/api';
import { go } from '$shared/route.svelte';
import { forgetRoom, keepTokens, savedRoom, savedRooms, type SavedRoom } from '$shared/saves';
import { ownerSecret } from './owner';

/** The most rooms that one request may ask about. */
const AT_ONCE = 100;

const anyToken = ({ host, tokens }: SavedRoom) => host ?? tokens[0];
const isServed = () => transport().kind === 'server';
/** Whoever holds a device owns the games on it, and any secret will do. */
const secret = () => (isServed() ? ownerSecret.read() : 'device');

/** The latest games of this device, then those that only the server's owner can get back. */
export async function loadShelf(most: number): Promise<Summary[]> {
  const [held, owned] = await Promise.all([isServed() ? heldRooms(most) : [], ownedRooms(most)]);
  const lost = owned.filter(({ code }) => !held.some((room) => room.code === code));
  return [...held, ...lost].filter(({ origin, over }) => !(origin === 'lesson' && over));
}

async function heldRooms(most: number): Promise<Summary[]> {
  const wanted = savedRooms().flatMap((room) => {
    const token = anyToken(room);
    return token ? [{ code: room.code, token }] : [];
  });
  const found: Summary[] = [];
  for (let at = 0; at < Math.min(most, wanted.length); at += AT_ONCE) {
    const body = { rooms: wanted.slice(at, Math.min(most, at + AT_ONCE)) };
    found.push(...(await ask(api.POST('/api/shelf', { body }))).rooms);
  }
  return found;
}

async function ownedRooms(most: number): Promise<Summary[]> {
  const found: Summary[] = [];
  let before: string | undefined;
  try {
    while (secret() && found.length < most) {
      const query = { before, limit: Math.min(AT_ONCE, most - found.length) };
      const { rooms, more } = await ask(
        api.GET('/api/owner/rooms', { params: { query }, headers: bearer(secret()) }),
      );
      found.push(...rooms.map(({ summary }) => summary));
      before = rooms.at(-1)?.updated;
      if (!more) break;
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
  if (canDelete(code)) {
    await holdTokens(code);
    await ask(api.DELETE('/api/rooms/{code}', inRoom(code, savedRoom(code).host)));
  }
  forgetRoom(code);
}
