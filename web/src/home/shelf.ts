import {
  api,
  ApiError,
  ask,
  bearer,
  inRoom,
  isRefusal,
  isServed,
  problemOf,
  type Summary,
} from '$shared/api';
import { isGuided } from '$shared/guided';
import { inTime } from '$shared/in-time';
import { profiles } from '$shared/profiles';
import { go } from '$shared/route.svelte';
import { anyToken, carryOver, forgetRoom, keepTokens, savedRoom, savedRooms } from '$shared/saves';
import { ownerSecret } from '$shared/saves/owner';

/** The most rooms that one request may ask about. */
const AT_ONCE = 100;
const LATEST = 20;

/** Whoever holds a device owns the games on it, and any secret will do. */
const secret = () => (isServed() ? ownerSecret.read() : 'device');
const isGone = (error: unknown) => isRefusal(error, 'no-such-room');

interface Found {
  games: Summary[];
  /** The codes of those that cannot be read. */
  damaged: string[];
}

export interface Shelf extends Found {
  /** The codes of all that were found, listed or not. */
  codes: string[];
}

/** A game that ended while nobody here was looking is not done with: its ending is still to be shown. */
export const isDone = ({ code, over }: Summary): boolean => over && !savedRoom(code).awaitsEnding;

/** Only these count towards a list's length, so that no others can crowd them out. */
const isReal = (game: Summary) => !game.in_class && !isGuided(game);
const countReal = ({ games }: Found) => games.filter(isReal).length;

/** Real games come before guided ones, and unfinished before finished. */
export function foremost(games: Summary[]): Summary[] {
  const rank = (game: Summary) => (isGuided(game) ? 2 : Number(isDone(game)));
  return games.toSorted((one, other) => rank(one) - rank(other));
}

/**
 * The games that are worth listing. A class's tables are not, as its tablets are shared; nor is a guided game that
 * is finished. One that its child has since begun afresh is thrown away. Safe to repeat.
 */
export async function loadShelf(most: number, signal?: AbortSignal): Promise<Shelf> {
  const { games, damaged } = await loadGames(most, signal);
  void gatherFrom(games);
  const guidedGameOf = ({ game, edition, players: [{ name, colour }] }: Summary) =>
    [game, edition.teaches, colour, name].join();
  const guided = games.filter(isGuided);
  const outdated = guided.filter(
    (game) => guided.find((later) => guidedGameOf(later) === guidedGameOf(game)) !== game,
  );
  for (const { code, over } of outdated) if (!over && savedRoom(code).host) await throwAway(code);
  const isListed = (game: Summary) =>
    isReal(game) || (isGuided(game) && !isDone(game) && !outdated.includes(game));
  return { games: games.filter(isListed), damaged, codes: games.map(({ code }) => code) };
}

/** What a child caught while her page was away. If the script cannot be fetched, the next look tries again. */
async function gatherFrom(games: Summary[]): Promise<void> {
  if (profiles().length === 0 || !games.some(({ hauls }) => hauls.some(({ kinds }) => kinds.length))) return;
  const catches = await import('../aquarium/catches').catch(() => undefined);
  if (catches) games.forEach(catches.keepCatches);
}

/** For a page that opens on a screen with no list of games. */
export async function gatherLatest(): Promise<void> {
  const hasLeftAGame = savedRooms().some(({ awaitsEnding }) => awaitsEnding);
  if (hasLeftAGame && profiles().length > 0) await heldGames(LATEST).then(gatherFrom, problemOf);
}

/** Those whose tokens this page holds. */
export const heldGames = async (most: number): Promise<Summary[]> => (await heldRooms(most)).games;

/** The latest games of this device, then those that only the server's owner can get back. */
export async function loadGames(most: number, signal?: AbortSignal): Promise<Found> {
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

async function heldRooms(most: number, signal?: AbortSignal): Promise<Found> {
  // Of a guest's tokens, any may have been ended.
  const wanted = savedRooms().flatMap(({ code, host, tokens }) =>
    (host ? [host] : tokens).map((token) => ({ code, token })),
  );
  const found: Found = { games: [], damaged: [] };
  while (wanted.length > 0 && countReal(found) < most) {
    const body = { rooms: wanted.splice(0, Math.min(most, AT_ONCE)) };
    const { rooms, damaged } = await ask(api.POST('/api/shelf', { body, signal }));
    found.games.push(...rooms.filter(({ code }) => !found.games.some((game) => game.code === code)));
    found.damaged.push(...damaged);
  }
  // The others may have gone on to another game while this device was away. Its seat is waiting there.
  const left = found.games.find(
    ({ code, next_room: next }) => next && !savedRoom(code).isFollowed && !anyToken(savedRoom(next)),
  );
  if (!left) return found;
  carryOver(left.code, left.next_room!);
  return heldRooms(most, signal);
}

/** Of rooms that have left a list. One that is still there has taken this device's seat, and will say so. */
export async function forgetDeleted(codes: string[]): Promise<void> {
  for (const code of codes.filter((code) => anyToken(savedRoom(code))))
    await ask(api.GET('/api/rooms/{code}/holdings', inRoom(code))).catch(
      (error) => isGone(error) && forgetRoom(code),
    );
}

async function ownedRooms(most: number, signal?: AbortSignal): Promise<Found> {
  const found: Found = { games: [], damaged: [] };
  let before: string | undefined;
  try {
    while (secret() && countReal(found) < most) {
      const query = { before, limit: before ? AT_ONCE : Math.min(most, AT_ONCE) };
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
    keepTokens(
      await ask(api.POST('/api/owner/rooms/{code}', { ...inRoom(code, secret()), signal: inTime() })),
    );
}

export async function openGame(summary: Summary): Promise<void> {
  if (!isDone(summary)) await holdTokens(summary.code);
  go(isDone(summary) ? 'review' : 'room', summary.code);
}

/** Whether throwing this game away deletes it for everybody, and not only from this device's list. */
export function canDelete(code: string): boolean {
  const room = savedRoom(code);
  return room.host !== null || !anyToken(room);
}

export async function throwAway(code: string): Promise<void> {
  const { host } = savedRoom(code);
  const options = { ...inRoom(code, host ?? secret()), signal: inTime() };
  try {
    if (canDelete(code))
      await ask(api.DELETE(host ? '/api/rooms/{code}' : '/api/owner/rooms/{code}', options));
  } catch (error) {
    // An earlier try may have lost only its answer.
    if (!isGone(error)) throw error;
  }
  forgetRoom(code);
}
