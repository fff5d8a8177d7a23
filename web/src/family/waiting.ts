/** The unfinished games that go with a family's file. A game is known again by the code that it first had. */
import * as v from 'valibot';
import { api, ApiError, ask, inRoom, type Summary } from '$shared/api';
import { GONE } from '$shared/facts/sheets';
import { sheetAt } from '$shared/facts/store.svelte';
import { isGuided } from '$shared/guided';
import { findProfile } from '$shared/profiles';
import { goneIds } from '$shared/profiles/identity';
import { childAt, everybodysHabits, tagOf } from '$shared/profiles/seats';
import { keepTokens, savedRoom, savedRooms, saveRoom } from '$shared/saves';
import { habitsIn, withHabits } from '$shared/saves/record';
import { loadGames, throwAway } from '../home/shelf';
import { nextId } from './bringing';
import { forgetWhatWasTold } from './naming';
import { mendSeats } from './upkeep';

export const MOST_WAITING = 30;
const LOOKED_AT = 300;

export const WAITING = v.object({
  code: v.pipe(v.string(), v.maxLength(20)),
  record: v.looseObject({
    moves: v.array(v.string()),
    children: v.optional(v.array(v.nullable(v.string()))),
  }),
});

export type Waiting = v.InferOutput<typeof WAITING>;

/** A game by link has a new room for every link, and one name on all devices. */
const firstCodeOf = ({ code, link }: Summary) => link ?? savedRoom(code).copyOf ?? code;

/** Nothing for a game whose hands are on other devices, or that the table refuses. */
async function unlessRefused<T>(asking: Promise<T>): Promise<T | undefined> {
  return asking.catch((error) =>
    error instanceof ApiError && !error.isPassing ? undefined : Promise.reject(error),
  );
}

async function recordOf({ code }: Summary): Promise<Waiting['record'] | undefined> {
  const record = await unlessRefused(
    ask(api.GET('/api/rooms/{code}/record', inRoom(code, ...savedRoom(code).tokens))),
  );
  return record as Waiting['record'] | undefined;
}

/** A table's owner is shown every game. Of those that this browser never held, only a child's are the family's. */
async function ourGames(): Promise<Summary[]> {
  const held = new Set(savedRooms().map(({ code }) => code));
  const isOurs = (game: Summary) =>
    held.has(game.code) || game.players.some((_, seat) => childAt(game, seat));
  return (await loadGames(LOOKED_AT)).games.filter(isOurs);
}

/** The latest of them, or with `only` of those that one child sits in. */
export async function waitingGames(only?: string): Promise<Waiting[]> {
  const isWaiting = (game: Summary) =>
    !game.over &&
    !game.in_class &&
    !isGuided(game) &&
    game.players.every(({ name }) => name !== null) &&
    game.players.some((_, seat) => (only ? childAt(game, seat)?.id === only : true));
  const found: Waiting[] = [];
  for (const game of (await ourGames()).filter(isWaiting).slice(0, MOST_WAITING)) {
    const record = await recordOf(game);
    if (record) found.push({ code: firstCodeOf(game), record: withHabits(record, everybodysHabits(game)) });
  }
  return found;
}

/** A child who was deleted and brought back has another id. */
function withTodaysTags(record: Waiting['record']): Waiting['record'] {
  const next = (id: string) => findProfile(nextId(id, sheetAt(GONE)!))?.id ?? id;
  const tags = new Map(goneIds().map((id) => [tagOf(id), tagOf(next(id))]));
  return { ...record, children: record.children?.map((tag) => tags.get(tag!) ?? tag) };
}

const begins = (moves: string[], first: string[]) => first.every((move, at) => moves[at] === move);

/** A game that is here, and as far on, stays. One that has gone further elsewhere takes its place. Gives how many could not be opened. */
export async function bringGames(games: Waiting[]): Promise<number> {
  const here = games.length > 0 ? await ourGames() : [];
  let refused = 0;
  for (const { code, record } of [...games].reverse()) {
    const copies = here.filter((game) => firstCodeOf(game) === code);
    // This device may play another seat of it, and its next link brings it up to date.
    if (copies.some(({ link }) => link)) continue;
    const moves = await Promise.all(copies.map(async (copy) => (await recordOf(copy))?.moves));
    if (moves.some((own) => !own || begins(own, record.moves))) continue;
    const room = await unlessRefused(
      ask(api.POST('/api/rooms', { body: { record: withTodaysTags(record) } })),
    );
    if (!room) {
      refused++;
      continue;
    }
    keepTokens(room);
    const { players, link } = await ask(api.GET('/api/rooms/{code}', inRoom(room.code)));
    saveRoom(room.code, { copyOf: code, link, habits: habitsIn(record, players) });
    for (const [at, copy] of copies.entries())
      if (begins(record.moves, moves[at]!)) await throwAway(copy.code);
  }
  if (games.length > 0) forgetWhatWasTold();
  await mendSeats();
  return refused;
}
