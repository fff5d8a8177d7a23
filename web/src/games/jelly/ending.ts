import type { Prompt } from '$shared/table';
import type { Verdict } from '$shared/table/game';
import type { JellySnapshot, View } from './types';

/** J22. */
const EXTRA_ROUNDS = 3;

/** Where the hunt goes on after the sea is empty: the most rounds that it has left, with the one under way. */
export function roundsLeft({ rulings, sea, overtime }: View, { race, over }: JellySnapshot): number | null {
  return rulings.end === 'clear' && sea === 0 && !race && !over ? EXTRA_ROUNDS + 1 - overtime : null;
}

export function endingOf({ view }: JellySnapshot): Prompt {
  if (view.rulings.end !== 'clear') return { id: 'jelly-ending', picture: 'jelly/sea-back' };
  if (view.table.length > 0) return { id: 'jelly-ending-rounds', picture: 'common/icon-clock' };
  return { id: 'jelly-none-left', picture: 'jelly/jar-full' };
}

export function verdictOf({ scores, winners, view }: JellySnapshot): Verdict {
  const picture = 'jelly/jar-full';
  const best = Math.max(...scores);
  const isBySize = scores.filter((score) => score === best).length > winners.length;
  if (isBySize) return { id: 'jelly-verdict-size', picture, bySize: true };
  if (winners.length === 1) return { id: 'jelly-verdict-most', picture };
  return { id: view.rulings.tie === 'shared' ? 'jelly-verdict-level' : 'jelly-verdict-shared', picture };
}
