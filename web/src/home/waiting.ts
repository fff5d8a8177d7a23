import type { Summary } from '$shared/api';
import type { Profile } from '$shared/profiles';
import { childAt } from '$shared/profiles/seats';
import { foremost, isDone } from './shelf';

/** The game that the start page offers to go on with: this child's latest, or if she has none, anybody's. */
export function waitingFor(child: Profile | undefined, games: Summary[]): Summary | undefined {
  const unfinished = foremost(games).filter((game) => !isDone(game));
  const isHers = (game: Summary) => game.players.some((_, seat) => childAt(game, seat)?.id === child?.id);
  return (child && unfinished.find(isHers)) ?? unfinished[0];
}
