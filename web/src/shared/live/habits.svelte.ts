import type { Colour, Snapshot } from '../api';
import { changeProfile, type Profile } from '../profiles';
import { findOwners } from '../profiles/owners';
import { savedRoom, saveRoom, USUAL_HABITS, type Habits, type SavedRoom } from '../saves';
import type { HeldSeats } from './seats.svelte';

/** How each player at this device likes to be helped in one room. */
export class RoomHabits {
  readonly #code: string;
  #arrival: { seat: number; profile: Profile } | undefined;
  all: SavedRoom['habits'];

  constructor(code: string) {
    this.#code = code;
    this.all = $state.raw(savedRoom(code).habits);
  }

  of(colour: Colour | undefined): Habits {
    return (colour && this.all[colour]) ?? USUAL_HABITS;
  }

  /** Those of the player whose view this is. */
  ofViewer({ you, players }: Snapshot): Habits {
    return this.of(you === null ? undefined : players[you]?.colour);
  }

  /** They are her own from now on, in other games too. */
  set(colour: Colour, habits: Habits): void {
    this.all = saveRoom(this.#code, (room) => ({ habits: { ...room.habits, [colour]: habits } })).habits;
    const owner = savedRoom(this.#code).profiles[colour];
    if (owner) changeProfile(owner, { habits });
  }

  /** Says whose a seat is. */
  give(colour: Colour, { id, habits }: Profile): void {
    this.all = saveRoom(this.#code, (room) => ({
      profiles: { ...room.profiles, [colour]: id },
      habits: { ...room.habits, [colour]: habits },
    })).habits;
  }

  /** She has just been given this seat, whose colour the next snapshot will tell. */
  expect(seat: number, profile: Profile): void {
    this.#arrival = { seat, profile };
  }

  /** Gives each seat at this device its profile, and with it her habits. Call it before a snapshot is shown. */
  meet(snapshot: Snapshot, seats: HeldSeats): void {
    if (seats.tokens.size === 0 || !seats.isUpToDate || snapshot.code !== this.#code) return;
    if (this.#arrival && seats.tokens.has(this.#arrival.seat)) {
      this.give(snapshot.players[this.#arrival.seat].colour, this.#arrival.profile);
      this.#arrival = undefined;
    }
    const { habits } = findOwners(this.#code, snapshot, [...seats.tokens.keys()]);
    if (JSON.stringify(habits) !== JSON.stringify(this.all)) this.all = habits;
  }

  /** The move that the page makes for the viewer: a forced one, or a little one's routine. */
  moveMadeFor(snapshot: Snapshot): string | null {
    const { forced, routine } = snapshot.aids;
    return forced ?? (this.ofViewer(snapshot).little ? routine : null);
  }
}
