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
  /** The coach's second looks, which take a moment. */
  choices = $state.raw<Schema['Choices'] | null>(null);
  choicesProblem = $state.raw<Problem | null>(null);

  readonly #file: Blob;
  #windows: Schema['Window'][] = [];

  private constructor(file: Blob, review: Schema['Review'], room: Snapshot | null) {
    this.#file = file;
    this.review = review;
    this.code = room?.code ?? null;
    this.isGuided = !!room && isGuided(room);
    this.players = (room ?? review.end).players;
    keepPrivate(review.end.names);
    void this.judge();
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

  async judge(): Promise<void> {
    this.choicesProblem = null;
    try {
      this.choices = await ask(api.POST('/api/review/choices', carrying(this.#file)));
    } catch (error) {
      this.choicesProblem = problemOf(error);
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
