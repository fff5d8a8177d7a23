import { ApiError, problemOf, transport } from '../api';
import type { Cheer, Line, Message, Problem, Schema, Snapshot } from '../api';
import type { HeldSeats } from './seats.svelte';

const RETRY_MS = 1000;

/** Who is told what comes down the line. */
export interface Receiver {
  /** The seats are known afresh. Gives the one to listen as. */
  chooseSeat(): number | null;
  snapshot(snapshot: Snapshot): void;
  cheer(seat: number, cheer: Cheer): void;
  refusal(problem: Problem): void;
}

/** This device's line to one room, and whether the room can be reached. */
export class Connection {
  isUp = $state(true);
  /** Why the room cannot be shown at all. */
  failure = $state.raw<Problem | null>(null);
  presence = $state.raw<Schema['Presence'] | null>(null);

  readonly #code: string;
  readonly #seats: HeldSeats;
  readonly #receiver: Receiver;
  #line: Line | undefined;
  #isClosed = false;

  constructor(code: string, seats: HeldSeats, receiver: Receiver) {
    this.#code = code;
    this.#seats = seats;
    this.#receiver = receiver;
  }

  /** Finds out which seats this device holds, and listens. Call it again when that changes. */
  async open(): Promise<void> {
    this.#line?.close();
    try {
      await this.persist(() => this.#seats.refresh());
    } catch (error) {
      this.failure = problemOf(error);
      return;
    }
    if (this.#isClosed) return;
    this.#line?.close();
    this.#line = transport().listen(this.#code, this.#hello(this.#receiver.chooseSeat()), {
      message: (message) => this.#hear(message),
      connected: (isUp) => (this.isUp = isUp),
    });
  }

  /** From here on the room sends this seat's snapshots, or with `null` an onlooker's. */
  listenAs(seat: number | null): void {
    this.#line?.hello(this.#hello(seat));
  }

  cheer(cheer: Cheer): void {
    this.#line?.cheer(cheer);
  }

  /** Asks until there is an answer, so the request must be safe to repeat. */
  async persist<T>(request: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        const answer = await request();
        this.isUp = true;
        return answer;
      } catch (error) {
        if (!(error instanceof ApiError && error.isPassing) || this.#isClosed) throw error;
        this.isUp = false;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#line?.close();
  }

  #hello(seat: number | null) {
    return { token: this.#seats.tokenOf(seat) ?? null, also: [...this.#seats.tokens.values()] };
  }

  #hear(message: Message): void {
    if (message.type === 'snapshot') this.#receiver.snapshot(message);
    else if (message.type === 'presence') this.presence = message;
    else if (message.type === 'cheer') this.#receiver.cheer(message.seat, message.cheer);
    else if (message.type === 'problem') this.#mind(message);
  }

  #mind(problem: Problem): void {
    if (problem.code === 'wrong-token') void this.open();
    else if (problem.code === 'no-such-room') {
      this.#line?.close();
      this.failure = problem;
    } else this.#receiver.refusal(problem);
  }
}
