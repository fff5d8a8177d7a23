/** What fresh puzzles are fitted to: how her latest tries went, and the games that she has played. */
import * as v from 'valibot';
import { api, ask, type Schema } from '$shared/api';
import { childFacts } from '$shared/profiles';
import { childAt, habitsAt } from '$shared/profiles/seats';
import { COUNT } from '$shared/profiles/voyage';
import { savedRoom, savedRooms } from '$shared/saves';

/** These three are as in `voyage/grades.py` and `service/voyage.py`. */
const TOP_GRADE = 30;
const TRIES_HEEDED = 9;
const MOST_GAMES = 4;
const ROOMS_SEARCHED = 30;

/** By the puzzle's key, her first try at it: its topic, its grade, and whether she solved it. */
const TRIES = childFacts('tries', v.tuple([v.string(), v.pipe(COUNT, v.maxValue(TOP_GRADE)), v.boolean()]), {
  isMany: true,
});

export function noteTry(child: string, { key, topic, grade }: Schema['Graded'], isSolved: boolean): void {
  if (!TRIES.get(child, key)) TRIES.note(child, key, [topic, grade, isSolved]);
}

/** The oldest of each topic comes first. */
export function latestTries(child: string): Schema['Try'][] {
  const byTopic = new Map<string, Schema['Try'][]>();
  for (const [topic, grade, is_solved] of TRIES.of(child).values())
    byTopic.set(topic, [...(byTopic.get(topic) ?? []), { topic, grade, is_solved }].slice(-TRIES_HEEDED));
  return [...byTopic.values()].flat();
}

/** Her latest finished games of these kinds, among those that this device holds a seat in. */
export async function ownGames(
  child: string,
  kinds: ReadonlySet<unknown>,
  signal?: AbortSignal,
): Promise<Schema['HerGame'][]> {
  const held = savedRooms().flatMap(({ code, tokens }) =>
    tokens.slice(0, 1).map((token) => ({ code, token })),
  );
  if (kinds.size === 0 || held.length === 0) return [];
  const { rooms } = await ask(
    api.POST('/api/shelf', { body: { rooms: held.slice(0, ROOMS_SEARCHED) }, signal }),
  );
  const keys = [...TRIES.of(child).keys()];
  const games = rooms.flatMap((room) => {
    const { code, game, over, origin, players } = room;
    const seat = players.findIndex((_, at) => childAt(room, at)?.id === child);
    if (seat < 0 || !over || origin !== 'new' || !kinds.has(game)) return [];
    const asked = keys.filter((key) => key.startsWith(`${code} `)).map((key) => Number(key.split(' ')[1]));
    return [{ code, seat, tokens: savedRoom(code).tokens, is_little: habitsAt(room, seat).little, asked }];
  });
  return games.slice(0, MOST_GAMES);
}
