import { stored } from '../storage';

/** The games that somebody has finished on this device. Until then the guided game is offered first. */
const learned = stored<string[]>('learned', {
  version: 1,
  fresh: () => [],
  parse: (data) => (Array.isArray(data) ? data.filter((game) => typeof game === 'string') : undefined),
});

export function hasLearned(game: string): boolean {
  return learned.read().includes(game);
}

export function markLearned(game: string): void {
  if (!hasLearned(game)) learned.update((games) => [...games, game]);
}
