import type { Snapshot } from '../api';
import type { Playback } from '../table/playback.svelte';
import { isRobot } from '../table/players';
import type { HeldSeats } from './seats.svelte';

/** Whose view this device shows, which snapshots may therefore reach the screen, and the cover between hands. */
export class Viewer {
  readonly #seats: Pick<HeldSeats, 'tokens'>;
  readonly #playback: Playback;
  readonly #onchange: (seat: number | null) => void;
  readonly #isTryOn: () => boolean;
  #seat: number | null = null;
  /** Others were asked to look at her try, so her hand stays away until she lifts the cover again. */
  isHandAway = $state(false);

  constructor(
    seats: Pick<HeldSeats, 'tokens'>,
    playback: Playback,
    onchange: (seat: number | null) => void,
    isTryOn: () => boolean,
  ) {
    this.#isTryOn = isTryOn;
    this.#seats = seats;
    this.#playback = playback;
    this.#onchange = onchange;
  }

  /** The seat at this device that must lift the cover before its hand is shown. It waits for no answer. */
  get covered(): number | null {
    const { shown, isPerforming } = this.#playback;
    if (!shown?.secret || shown.settled || isPerforming) return null;
    if (shown.you === shown.seat && (!this.isHandAway || this.#isTryOn())) return null;
    return this.#seats.tokens.has(personOnTurn(shown) ?? -1) ? shown.seat : null;
  }

  uncover(): void {
    const { covered } = this;
    if (covered === null) return;
    this.isHandAway = false;
    this.#become(covered);
  }

  putHandAway(): void {
    this.isHandAway = this.#playback.shown?.secret ?? false;
  }

  /** Once her try is over, a hand that was put away leaves the device too. */
  coverHand(): void {
    if (this.isHandAway && this.#seats.tokens.size > 1) this.#become(null);
  }

  /** Forgets who was looking, for when the held seats have changed. Gives the seat to start with. */
  reset(): number | null {
    return (this.#seat = this.#seatFor(this.#playback.latest, null));
  }

  /** Only a room's first snapshot tells that it goes by link, where even a lone hand waits behind the cover. */
  turnsAwayFrom({ link, secret }: Snapshot): boolean {
    const isUncovered = !!link && secret && this.#seat !== null && !this.#playback.latest;
    if (isUncovered) this.#become(null);
    return isUncovered;
  }

  /** Snapshots come by the line and in answer to moves, in any order and for any viewer of a moment ago. */
  wants(snapshot: Snapshot): boolean {
    const { latest } = this.#playback;
    const isOwn = snapshot.you === this.#seat;
    if (snapshot.secret && !isOwn) return false;
    if (!latest || snapshot.rev > latest.rev) return true;
    return snapshot.rev === latest.rev && isOwn && snapshot.you !== latest.you;
  }

  /** Turns to whoever should be looking once this snapshot stands. */
  follow(snapshot: Snapshot): void {
    this.#become(this.#seatFor(snapshot, this.#seat));
  }

  #seatFor(snapshot: Snapshot | undefined, current: number | null): number | null {
    return viewerFor(snapshot, [...this.#seats.tokens.keys()], current);
  }

  #become(seat: number | null): void {
    if (seat === this.#seat) return;
    this.#seat = seat;
    this.#onchange(seat);
  }
}

/**
 * Whose view a device that holds these seats should show.
 * Where hands are secret and people share the screen or pass links, a hand is shown only during its owner's turn,
 * and only after she has lifted the cover; `current` is whose view is shown now.
 * Once the result is settled, the page needs each view only to make its last moves, and shows no hand.
 */
export function viewerFor(
  snapshot: Snapshot | undefined,
  held: number[],
  current: number | null,
): number | null {
  if (held.length < 2 && !(snapshot?.link && snapshot.secret)) return held[0] ?? null;
  if (!snapshot) return null;
  if (!snapshot.secret || snapshot.settled) return held.includes(snapshot.seat) ? snapshot.seat : current;
  return current !== null && current === personOnTurn(snapshot) && held.includes(current) ? current : null;
}

/** The seat that the game is waiting for, if a person plays it. */
export function personOnTurn({ over, names, players, seat }: Snapshot): number | null {
  return over || names.includes(null) || isRobot(players[seat]) ? null : seat;
}
