import { SvelteMap } from 'svelte/reactivity';
import { api, ask, inRoom, type Snapshot } from '../api';
import { savedRoom } from '../saves';

/** What this device holds in one room. The browser keeps tokens; only the room knows what they still open. */
export class HeldSeats {
  readonly #code: string;
  readonly #mayHold: boolean;
  /** The tokens that the browser keeps, whether or not they still open a seat. */
  claimed = $state.raw<readonly string[]>([]);
  /** The host's token, unless the room has refused it. */
  host = $state<string | null>(null);
  /** The token of each seat that the room has confirmed. */
  readonly tokens = new SvelteMap<number, string>();
  /** The tokens of seats that were freed, or have moved to another device. */
  lost = $state.raw<readonly string[]>([]);

  /** A big screen may hold nothing, whatever its browser has saved. */
  constructor(code: string, mayHold: boolean) {
    this.#code = code;
    this.#mayHold = mayHold;
  }

  /** Reads the browser's tokens again, and asks the room about them. Safe to repeat. */
  async refresh(signal?: AbortSignal): Promise<void> {
    const { host, tokens } = this.#mayHold ? savedRoom(this.#code) : { host: null, tokens: [] };
    const held = await ask(
      api.GET('/api/rooms/{code}/holdings', { ...inRoom(this.#code, ...tokens, host), signal }),
    );
    this.claimed = tokens;
    this.host = held.host ? host : null;
    this.lost = tokens.filter((_, at) => held.seats[at] == null);
    this.tokens.clear();
    tokens.forEach((token, at) => held.seats[at] != null && this.tokens.set(held.seats[at], token));
  }

  /** False while the browser has a token that the room has not been asked about, as from another tab. */
  get isUpToDate(): boolean {
    return savedRoom(this.#code).tokens.every((token) => this.claimed.includes(token));
  }

  tokenOf(seat: number | null): string | undefined {
    return seat === null ? undefined : this.tokens.get(seat);
  }

  /** Whether anybody plays from another device at the same time, or has yet to come. */
  isShared({ players }: Snapshot): boolean {
    return players.some(
      ({ name, person, far }, seat) => name === null || (person && !far && !this.tokens.has(seat)),
    );
  }
}
