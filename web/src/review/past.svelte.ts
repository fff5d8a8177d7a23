import { api, ApiError, ask, carrying, inRoom, problemOf } from '$shared/api';
import type { Player, Problem, Schema, Snapshot } from '$shared/api';
import { isGuided } from '$shared/guided';
import { everybodysHabits } from '$shared/profiles/seats';
import { savedRoom } from '$shared/saves';
import { keepPrivate } from '$shared/speech';
import { passTo } from '$shared/saves/classes';
import { withHabits } from '$shared/saves/record';

const MOST_KIB = 8 * 1024;
const WINDOWS_KEPT = 4;

/** A game that is being looked back at. */
export class PastGame {
  readonly review: Schema['Review'];
  readonly players: Player[];
  /** The room that it was played in, if it did not come from a file. */
  readonly code: string | null;
  readonly isGuided: boolean;
  /** The coach's ideas so far, in the order in which they were confirmed. */
  looks = $state.raw<Schema['SecondLook'][]>([]);
  /** The seats that may yet get more. */
  thinking = $state.raw<number[]>([]);
  isSampled = $state(false);
  thinkingProblem = $state.raw<Problem | null>(null);

  readonly #file: Blob;
  #windows: Schema['Window'][] = [];
  #resume: string | null = '';
  #screens = 0;
  #isAsking = false;

  private constructor(file: Blob, review: Schema['Review'], room: Snapshot | null) {
    this.#file = file;
    this.review = review;
    this.code = room?.code ?? null;
    this.isGuided = !!room && isGuided(room);
    this.players = (room ?? review.end).players;
    keepPrivate(review.end.names);
    this.thinking = [...this.players.keys()];
  }

  static async ofRoom(code: string): Promise<PastGame> {
    const { tokens, host } = savedRoom(code);
    const room = await ask(api.GET('/api/rooms/{code}', inRoom(code, passTo(code))));
    // A finished game is open to all, and a token that has since moved to another device would be refused.
    const consent = room.over || !room.secret ? inRoom(code, passTo(code)) : inRoom(code, ...tokens, host);
    const record = await ask(api.GET('/api/rooms/{code}/record', consent));
    const file = new Blob([JSON.stringify(withHabits(record, everybodysHabits(room)))]);
    return PastGame.ofBytes(file, room);
  }

  static async ofFile(chosen: File): Promise<PastGame> {
    const refusal = (code: string, params: Problem['params']) =>
      new ApiError({ code, params, reason: null }, 422);
    if (chosen.size > MOST_KIB * 1024) throw refusal('file-too-big', { kib: MOST_KIB });
    // A copy, because the file may change or go while it is being looked at.
    const bytes = await chosen.arrayBuffer().catch((error: Error) => {
      throw refusal('file-unreadable', { path: chosen.name, cause: error.name });
    });
    return PastGame.ofBytes(new Blob([bytes]));
  }

  static async ofBytes(file: Blob, room: Snapshot | null = null): Promise<PastGame> {
    return new PastGame(file, await ask(api.POST('/api/review', carrying(file))), room);
  }

  get game(): string {
    return this.review.end.game;
  }

  /** The coach thinks only while a screen shows this game, so that it holds up no later one. */
  attend(): () => void {
    this.#screens++;
    void this.think();
    return () => this.#screens--;
  }

  /** One short request at a time. After a failure, it goes on from where it was. */
  async think(): Promise<void> {
    if (this.#isAsking) return;
    [this.#isAsking, this.thinkingProblem] = [true, null];
    try {
      while (this.#screens > 0 && this.#resume !== null) {
        const params = { query: { resume: this.#resume } };
        const found = await ask(api.POST('/api/review/choices', { ...carrying(this.#file), params }));
        if (found.looks.length) this.looks = [...this.looks, ...found.looks];
        [this.thinking, this.isSampled, this.#resume] = [found.thinking, found.is_sampled, found.resume];
      }
    } catch (error) {
      this.thinkingProblem = problemOf(error);
    } finally {
      this.#isAsking = false;
    }
  }

  /** The table after so many steps. Only a few windows are kept, however long the game. */
  async snapshotAt(step: number): Promise<Snapshot> {
    const first = step - (step % this.review.window);
    const found =
      this.#windows.find((kept) => kept.first === first) ??
      (await ask(api.POST('/api/review/window', { ...carrying(this.#file), params: { query: { first } } })));
    this.#windows = [found, ...this.#windows.filter((kept) => kept !== found)].slice(0, WINDOWS_KEPT);
    return { ...found.snapshots[step - first]!, players: this.players };
  }
}
