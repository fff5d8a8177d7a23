import type { Facts, Snapshot } from '../api';
import { USUAL_HABITS } from '../saves';
import { Playback } from './playback.svelte';
import type { Performer } from './sitting';

/** What a `Sitting` has when no room is behind it: the page gives it its snapshots, and nobody else is there. */
export abstract class LocalSitting {
  readonly unasked = null;
  readonly isHandedRound = false;
  readonly habits = USUAL_HABITS;
  readonly playback = new Playback();

  get snapshot(): Snapshot {
    return this.playback.shown!;
  }

  isAway = () => false;
  isHere = () => false;
  cheerOf = () => null;
  intend(): void {}
  dropHint(): void {}
  repeat(): void {}

  perform(performer: Performer<Facts>): () => void {
    return this.playback.perform(performer);
  }
}
