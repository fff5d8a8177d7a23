import { api, ask, inRoom, problemOf, type Asking, type Snapshot } from '../api';
import type { Connection, Receiver } from './connection.svelte';
import type { HeldSeats } from './seats.svelte';

type Options = ReturnType<typeof inRoom> & { signal?: AbortSignal };
type Answered = Pick<Receiver, 'snapshot' | 'refusal'>;

/** Sends what a player does, until the room answers. */
export class Sender {
  isSending = $state(false);
  /** The snapshot on which something was last sent. */
  triedAt = $state.raw<Snapshot>();

  readonly #seats: HeldSeats;
  readonly #connection: Connection;
  readonly #receiver: Answered;

  constructor(seats: HeldSeats, connection: Connection, receiver: Answered) {
    this.#seats = seats;
    this.#connection = connection;
    this.#receiver = receiver;
  }

  move(at: Snapshot, move: string, then: string[], seat = at.you): Promise<void> {
    // Two tabs that send the same move give it the same id, so both are told yes and it happens once.
    const id = `${at.rev} ${then.length} ${then.at(-1) ?? move}`;
    const body = { id, rev: at.rev, move, then, brief: true, hold: true };
    return this.#send(at, seat, (options) => api.POST('/api/rooms/{code}/moves', { ...options, body }));
  }

  /** Lets the robot that is due play its turn. Whoever calls it does so again if nothing comes of it. */
  askRobot({ code, rev }: Snapshot): void {
    const [token] = this.#seats.tokens.values();
    ask(api.POST('/api/rooms/{code}/bots', { ...inRoom(code, token), body: { rev } })).catch(() => {});
  }

  undo(at: Snapshot): Promise<void> {
    const body = { id: `${at.rev} undo`, rev: at.rev };
    return this.#send(at, at.undoer, (options) => api.POST('/api/rooms/{code}/undo', { ...options, body }));
  }

  async #send(
    at: Snapshot,
    seat: number | null,
    request: (options: Options) => Asking<Snapshot>,
  ): Promise<void> {
    const options = inRoom(at.code, this.#seats.tokenOf(seat));
    this.isSending = true;
    this.triedAt = at;
    try {
      this.#receiver.snapshot(await this.#connection.send((signal) => ask(request({ ...options, signal }))));
    } catch (error) {
      const problem = problemOf(error);
      // Most likely somebody else moved first, and the line is bringing the news.
      if (problem.code === 'stale-rev') void this.#connection.checkRev();
      else this.#receiver.refusal(problem);
    } finally {
      this.isSending = false;
    }
  }
}
