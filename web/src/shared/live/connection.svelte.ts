import { api, ask, inRoom, problemOf, transport } from '../api';
import type { Cheer, Message, Problem, Schema, Snapshot } from '../api';
import { Follower } from './follower.svelte';
import type { HeldSeats } from './seats.svelte';

/** Who is told what comes down the line. */
export interface Receiver {
  /** The seats are known afresh. Gives the one to listen as. */
  chooseSeat(): number | null;
  snapshot(snapshot: Snapshot): void;
  /** The latest `rev` that it has taken, if any. */
  knownRev(): number | undefined;
  /** The room has gone back to an earlier state, as when a backup is restored. */
  rewind(): void;
  cheer(seat: number, cheer: Cheer): void;
  refusal(problem: Problem): void;
}

/** This device's line to one room. */
export class Connection extends Follower<Message> {
  presence = $state.raw<Schema['Presence'] | null>(null);

  readonly #code: string;
  readonly #seats: HeldSeats;
  readonly #receiver: Receiver;

  constructor(code: string, seats: HeldSeats, receiver: Receiver) {
    super();
    this.#code = code;
    this.#seats = seats;
    this.#receiver = receiver;
  }

  /** Finds out which seats this device holds, and listens. Call it again when that changes. */
  async open(): Promise<void> {
    this.line?.close();
    try {
      await this.persist((signal) => this.#seats.refresh(signal));
    } catch (error) {
      return this.fail(problemOf(error));
    }
    const restart = () => void this.#restart();
    this.listen((listener) =>
      transport().listen(this.#code, this.#hello(this.#receiver.chooseSeat()), { ...listener, restart }),
    );
  }

  /** From here on the room sends this seat's snapshots, or with `null` an onlooker's. */
  listenAs(seat: number | null): void {
    this.line?.hello(this.#hello(seat));
  }

  cheer(cheer: Cheer): void {
    this.line?.cheer(cheer);
  }

  /** An old snapshot may only have been overtaken on its way. An answer to a question asked later cannot be. */
  async checkRev(): Promise<void> {
    const known = this.#receiver.knownRev() ?? 0;
    const look = (signal: AbortSignal) =>
      ask(
        api.GET('/api/rooms/{code}', { ...inRoom(this.#code, [...this.#seats.tokens.values()][0]), signal }),
      );
    const now = await this.persist(look).catch(() => null);
    if (now && now.rev < known) await this.#restart();
  }

  protected hear(message: Message): void {
    if (message.type === 'snapshot') this.#take(message);
    else if (message.type === 'presence') this.presence = message;
    else if (message.type === 'cheer') this.#receiver.cheer(message.seat, message.cheer);
    else if (message.type === 'problem') this.#mind(message);
  }

  /** The table stands still until its request is answered, so it says that the room is out of reach. */
  protected override noteWait(): void {
    this.isUp = false;
  }

  #restart(): Promise<void> {
    this.#receiver.rewind();
    return this.open();
  }

  #hello(seat: number | null) {
    return { token: this.#seats.tokenOf(seat) ?? null, also: [...this.#seats.tokens.values()] };
  }

  #take(snapshot: Snapshot): void {
    if (this.wasDown && snapshot.rev < (this.#receiver.knownRev() ?? 0)) void this.checkRev();
    this.wasDown = false;
    this.#receiver.snapshot(snapshot);
  }

  #mind(problem: Problem): void {
    if (problem.code === 'wrong-token') void this.open();
    else if (['no-such-room', 'room-damaged', 'token-needed'].includes(problem.code)) this.fail(problem);
    else this.#receiver.refusal(problem);
  }
}
