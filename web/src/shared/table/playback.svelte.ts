import { tick } from 'svelte';
import type { Facts, Happening, Snapshot } from '../api';
import { isGuided } from '../guided';
import { pace } from '../pace';
import { isRobot } from './players';
import type { Performer } from './sitting';

/** With more snapshots than this waiting, the page is too far behind to show how it all came about. */
const MOST_BEHIND = 80;

/** Shows snapshots in order, each after its new happenings have been performed. */
export class Playback {
  shown = $state.raw<Snapshot>();
  isPerforming = $state(false);
  /** Whose happening is on show. */
  actor = $state<number | null>(null);
  happening = $state.raw<Happening | null>(null);
  #waiting: Snapshot[] = [];
  #performer: Performer<Facts> | undefined;

  /** The newest snapshot taken, shown or not. */
  latest = $state.raw<Snapshot>();
  #isRepeating = false;

  #robotsShare = 1;
  /** While it is held: what the next happening waits for. */
  #gate: Promise<void> | undefined;

  perform(performer: Performer<Facts>, robotsShare = 1): () => void {
    this.#robotsShare = robotsShare;
    this.#performer = performer;
    return () => {
      if (this.#performer === performer) this.#performer = undefined;
    };
  }

  push(snapshot: Snapshot): void {
    this.latest = snapshot;
    if (this.#waiting.length >= MOST_BEHIND) this.#waiting = [];
    this.#waiting.push(snapshot);
    if (!this.isPerforming) void this.#drain();
  }

  /** No further happening is performed until the function that this gives is called. */
  hold(): () => void {
    let open: () => void;
    this.#gate = new Promise((resolve) => (open = resolve));
    return () => {
      this.#gate = undefined;
      open();
    };
  }

  /** Shows the last happening once more. */
  repeat(): void {
    if (this.isPerforming || !this.shown) return;
    this.#isRepeating = true;
    this.push({ ...this.shown });
  }

  /** What comes next is taken, however old it looks. */
  forget(): void {
    this.#waiting = [];
    this.latest = undefined;
    this.skip();
  }

  /** Skips the rest of the turn being shown. */
  skip(): void {
    if (this.isPerforming) pace.skip();
  }

  stop(): void {
    this.#waiting = [];
    this.#performer = undefined;
    this.skip();
  }

  async #drain(): Promise<void> {
    this.isPerforming = true;
    for (let next; (next = this.#waiting.shift());) {
      if (this.#gate && this.shown && next.rev > this.shown.rev) await this.#passGate();
      for (const { what } of this.#newEvents(next)) {
        if (this.#gate) await this.#passGate();
        this.actor = 'seat' in what ? what.seat : next.seat;
        this.happening = what;
        pace.hurry(
          this.#robotsShare < 1 && !isGuided(next) && isRobot(next.players[this.actor])
            ? this.#robotsShare
            : 1,
        );
        // A fault in an animation must not stop the game.
        await this.#performer?.(what, next).catch(console.error);
      }
      if (pace.isBrisk && (next.over || !isRobot(next.players[next.seat]))) pace.hurry(1);
      const isNewTurn = next.seat !== this.shown?.seat;
      this.shown = next;
      await tick();
      if (isNewTurn) pace.resume();
    }
    pace.resume();
    pace.hurry(1);
    this.actor = this.happening = null;
    this.isPerforming = false;
  }

  async #passGate(): Promise<void> {
    while (this.#gate) await this.#gate;
    // The tap that paused the game has also skipped.
    pace.resume();
  }

  /** None if the story cannot be told from where the screen stands, or if nobody is watching. */
  #newEvents(next: Snapshot): Snapshot['events'] {
    if (!this.shown || document.hidden) return [];
    const told = (this.shown.events.at(-1)?.n ?? 0) - Number(this.#isRepeating);
    this.#isRepeating = false;
    const fresh = next.events.filter(({ n }) => n > told);
    return fresh[0]?.n === told + 1 ? fresh : [];
  }
}
