import { isOfStory } from '$shared/live/news';
import type { LiveSitting } from '$shared/live/sitting.svelte';
import { markLearned } from '$shared/profiles/learned';
import { noteResults } from '$shared/profiles/offers';
import { keepCatches } from '../aquarium/catches';
import { keepResults } from '../rivals/results';
import { keepThrows } from './dice/throws';

/** The seats that people play at this device. */
export const seatsHere = ({ seats, playback }: LiveSitting): number[] =>
  [...seats.tokens.keys()].filter((seat) => !playback.latest?.players[seat].bot);

/**
 * Saves what the game has brought the children so far. It goes by the newest snapshot, so that a thing is hers even
 * if she leaves while it is being shown. It is called with each one, so all that it does must be safe to repeat.
 */
export function gather(sitting: LiveSitting, isLeaving = false): void {
  const snapshot = sitting.playback.latest;
  if (!snapshot || sitting.mode !== 'play' || isOfStory(snapshot)) return;
  // A real die that was tapped wrongly can still be taken back, and its catch with it.
  if (!snapshot.real_dice || snapshot.undoer === null || isLeaving) keepCatches(snapshot);
  keepResults(snapshot);
  // Every throw changes this fact, and each change would be an entry in the family's journal.
  if (snapshot.over || isLeaving) keepThrows(snapshot);
  noteResults(snapshot, seatsHere(sitting));
  if (snapshot.over && sitting.seats.tokens.size > 0) markLearned(snapshot.game);
}
