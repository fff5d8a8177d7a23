import { api, ask, insist, type Schema } from '$shared/api';
import { logOf } from '$shared/profiles/voyage';
import { savedRoom } from '$shared/saves';
import { latestTries, ownGames } from './history';

export type Island = Schema['Island'];
export type Stop = Schema['Stop'];
export type Round = Schema['Round'];
export type Puzzle = Schema['PosedPuzzle'];
export type Option = Schema['PuzzleOption'];
export type Card = Schema['PuzzleCard'];
export type Turn = Schema['PosedTurn'];
export type TurnSoFar = Schema['TurnSoFar'];
export type Way = Schema['Way'];

/** The stop, after the last island, whose puzzles are always new. */
export const OPEN_SEA = 'fresh';

let islands: Island[] | undefined;

export async function loadIslands(): Promise<Island[]> {
  return (islands ??= await ask(api.GET('/api/voyage')));
}

/** It waits out a lost line for as long as the round `isWanted`. */
export async function roundOf(name: string, child: string, isWanted: () => boolean): Promise<Round> {
  const adapting = (await loadIslands()).flatMap(({ stops }) => stops.filter(({ adapts }) => adapts));
  const stop = adapting.find((each) => each.name === name);
  const log = logOf(child);

  async function fresh(signal: AbortSignal): Promise<Round> {
    const stops = stop ? [stop] : adapting.filter((each) => each.name in log.stars);
    const games = await ownGames(child, new Set(stops.map(({ game }) => game)), signal);
    const body = { ...log, tries: latestTries(child), games, level: stop?.name };
    return ask(api.POST('/api/voyage/fresh', { body, signal }));
  }

  const fixed = (signal: AbortSignal) =>
    ask(api.GET('/api/voyage/levels/{name}', { params: { path: { name } }, signal }));
  return insist(stop || name === OPEN_SEA ? fresh : fixed, { isWanted });
}

/** A move in a puzzle on the whole table. If it is asked for twice, only one answer is used. */
export function playTurn(
  { name, room, seat }: Turn,
  made: string[],
  moves: string[],
  isWanted: () => boolean,
): Promise<TurnSoFar> {
  const game = room ? { code: room, seat, tokens: savedRoom(room).tokens } : undefined;
  const body = { name, made, moves, game };
  return insist((signal) => ask(api.POST('/api/voyage/turn', { body, signal })), { isWanted });
}
