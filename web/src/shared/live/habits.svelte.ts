import type { Colour, Snapshot } from '../api';
import { changeProfile } from '../profiles';
import { childAt, habitsAt } from '../profiles/seats';
import { saveRoom, USUAL_HABITS, type Habits } from '../saves';
import type { HeldSeats } from './seats.svelte';

/** How each player at this device likes to be helped in one room. */
export class RoomHabits {
  readonly #code: string;
  readonly #seats: HeldSeats;
  #players = $state.raw<Snapshot['players']>([]);
  #changes = $state(0);
  #arrival: { seat: number; id: string; habits: Habits } | undefined;

  readonly #all = $derived.by(() => {
    void this.#changes;
    const game = { code: this.#code, players: this.#players };
    const held = [...this.#seats.tokens.keys()].filter((seat) => game.players[seat]);
    return Object.fromEntries(held.map((seat) => [game.players[seat].colour, habitsAt(game, seat)]));
  });

  constructor(code: string, seats: HeldSeats) {
    [this.#code, this.#seats] = [code, seats];
  }

  of(colour: Colour | undefined): Habits {
    return (colour && this.#all[colour]) ?? USUAL_HABITS;
  }

  /** Those of the player whose view this is. */
  ofViewer({ you, players }: Snapshot): Habits {
    return this.of(you === null ? undefined : players[you]?.colour);
  }

  /** A child's are her own from now on, in other games too. */
  set(colour: Colour, habits: Habits): void {
    const seat = this.#players.findIndex((player) => player.colour === colour);
    const child = childAt({ code: this.#code, players: this.#players }, seat);
    if (child) changeProfile(child.id, { habits });
    else saveRoom(this.#code, (room) => ({ habits: { ...room.habits, [colour]: habits } }));
    this.#changes++;
  }

  /** She has just been given this seat, whose colour the next snapshot will tell. */
  expect(seat: number, id: string, habits: Habits): void {
    this.#arrival = { seat, id, habits };
  }

  /** Call it before a snapshot is shown. */
  meet({ code, players }: Snapshot): void {
    if (code !== this.#code) return;
    if (JSON.stringify(players) !== JSON.stringify(this.#players)) this.#players = players;
    if (!this.#arrival || !this.#seats.tokens.has(this.#arrival.seat)) return;
    const [{ id, habits }, { colour }] = [this.#arrival, players[this.#arrival.seat]];
    this.#arrival = undefined;
    saveRoom(code, (room) => ({
      profiles: { ...room.profiles, [colour]: id },
      habits: { ...room.habits, [colour]: habits },
    }));
    this.#changes++;
  }
}
