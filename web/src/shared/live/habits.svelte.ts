import type { Colour, Snapshot } from '../api';
import { savedRoom, saveRoom, USUAL_HABITS, type Habits, type SavedRoom } from '../saves';

/** How each player at this device likes to be helped in one room. */
export class RoomHabits {
  readonly #code: string;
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

  set(colour: Colour, habits: Habits): void {
    this.all = saveRoom(this.#code, (room) => ({ habits: { ...room.habits, [colour]: habits } })).habits;
  }

  /** The move that the page makes for the viewer: a forced one, or a little one's routine. */
  moveMadeFor(snapshot: Snapshot): string | null {
    const { forced, routine } = snapshot.aids;
    return forced ?? (this.ofViewer(snapshot).little ? routine : null);
  }
}
