import { profiles } from './list.svelte';
import { STARS } from './voyage';
import { storedNames } from '../storage';
import { resultsOf } from './offers';

/** The games that somebody has finished on this device. */
const anybodys = storedNames('learned');

export const markLearned = anybodys.add;

const hasFinished = (profile: string, game: string) =>
  resultsOf(profile, game).length > 0 ||
  [...STARS.of(profile).keys()].some((stop) => stop.startsWith(`${game}-guided-`));

/**
 * Whether this child has finished the game, guided or not. Until then the guided game is offered first.
 * One that was finished here by no child in particular counts for the first.
 */
export function hasLearned(game: string, profile?: string): boolean {
  const finishers = profiles().filter(({ id }) => hasFinished(id, game));
  if (finishers.length > 0) return finishers.some(({ id }) => id === profile);
  return anybodys.has(game) && profiles()[0]?.id === profile;
}
