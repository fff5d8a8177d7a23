import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { api, ApiError, ask, inRoom, problemOf, transport } from '../api';
import type { Cheer, Colour, Facts, Hello, Line, Message, Problem, Snapshot } from '../api';
import { LiveCoach } from '../coach/live.svelte';
import { pace } from '../pace';
import { savedRoom, saveRoom, USUAL_HABITS, type Habits, type SavedRoom } from '../saves';
import { play } from '../sound';
import { hush, keepPrivate } from '../speech';
import { errorPhrase } from '../text';
import type { Prompt } from './game';
import { Playback } from './playback.svelte';
import type { Performer, Sitting } from './sitting';
import { personOnTurn, viewerFor } from './viewer';

const REMARK_MS = 5000;
const CHEER_MS = 3000;
const UNASKED_MS = 1500;
const RETRY_MS = 1000;
const PATIENCE_MS = 10_000;

const rest = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A room as this device takes part in it: the one store behind a table. */
export class LiveSitting implements Sitting {
  readonly code: string;
  readonly mode: 'play' | 'screen';
  readonly playback = new Playback();
  readonly coach: LiveCoach;
  /** The token of each seat that this device holds. */
  readonly tokens = new SvelteMap<number, string>();
  saved: SavedRoom;
  isConnected = $state(true);
  /** Why the room cannot be shown at all. */
  failure = $state.raw<Problem | null>(null);
  presence = $state.raw<{ seats: number[]; onlookers: number } | null>(null);
  remark = $state.raw<Prompt | null>(null);

  readonly #cheers = new SvelteMap<number, { cheer: Cheer }>();
  #isSending = $state(false);
  /** Where a move was last sent. If that was refused, the page does not try again by itself. */
  #triedAt = $state.raw<Snapshot>();
  #viewer: number | null = null;
  #line: Line | undefined;
  #isClosed = false;
  #stopEffects: () => void;

  constructor(code: string, mode: 'play' | 'screen') {
    this.code = code;
    this.mode = mode;
    this.coach = new LiveCoach(code, () => this.playback.shown);
    const saved = savedRoom(code);
    this.saved = $state.raw(mode === 'screen' ? { ...saved, host: null, tokens: [] } : saved);
    this.#stopEffects = $effect.root(() => {
      $effect(() => {
        const move = this.unasked;
        if (move) untrack(() => void this.#makeUnasked(move, this.snapshot));
      });
    });
    void this.connect();
  }

  /** Only to be read once `playback.shown` is there. */
  get snapshot(): Snapshot {
    return this.playback.shown!;
  }

  get busy(): boolean {
    return this.#isSending || this.playback.isPerforming;
  }

  get moves(): readonly string[] {
    return this.busy ? [] : (this.playback.shown?.moves ?? []);
  }

  get unasked(): string | null {
    if (this.moves.length === 0 || this.#triedAt === this.snapshot) return null;
    const { forced, routine } = this.snapshot.aids;
    return forced ?? (this.habits.little ? routine : null);
  }

  get habits(): Habits {
    const { you, players } = this.snapshot;
    return this.habitsOf(you === null ? undefined : players[you]?.colour);
  }

  /** The token of the seat whose view is shown. */
  get token(): string | undefined {
    return this.tokens.get(this.snapshot.you ?? -1);
  }

  /** The seat at this device that must lift the cover before its hand is shown. */
  get covered(): number | null {
    const { shown } = this.playback;
    if (!shown?.secret || shown.you !== null || this.playback.isPerforming) return null;
    return this.tokens.has(personOnTurn(shown) ?? -1) ? shown.seat : null;
  }

  /** Whether anybody plays from another device, or has yet to come. */
  get isShared(): boolean {
    const { players } = this.snapshot;
    return players.some(({ name, person }, seat) => name === null || (person && !this.tokens.has(seat)));
  }

  habitsOf(colour: Colour | undefined): Habits {
    return (colour && this.saved.habits[colour]) ?? USUAL_HABITS;
  }

  setHabits(colour: Colour, habits: Habits): void {
    this.saved = saveRoom(this.code, { habits: { ...this.saved.habits, [colour]: habits } });
  }

  isAway(seat: number): boolean {
    if (!this.presence || this.tokens.has(seat) || this.presence.seats.includes(seat)) return false;
    return this.snapshot.players[seat]?.person ?? false;
  }

  cheerOf(seat: number): Cheer | null {
    return this.#cheers.get(seat)?.cheer ?? null;
  }

  cheer(cheer: Cheer): void {
    this.#line?.cheer(cheer);
  }

  perform(performer: Performer<Facts>): () => void {
    return this.playback.perform(performer);
  }

  send(move: string, ...then: string[]): void {
    if (this.moves.length === 0) return;
    const { rev } = this.snapshot;
    // Two tabs that send the same move give it the same id, so both are told yes and it happens once.
    const body = { id: `${rev} ${then.length} ${then.at(-1) ?? move}`, rev, move, then };
    void this.#change((options) => ask(api.POST('/api/rooms/{code}/moves', { ...options, body })));
  }

  undo(): void {
    if (this.busy) return;
    const body = { id: `${this.snapshot.rev} undo`, rev: this.snapshot.rev };
    void this.#change((options) => ask(api.POST('/api/rooms/{code}/undo', { ...options, body })));
  }

  explain(move: string): void {
    if (this.busy || this.mode === 'screen') return;
    const { snapshot, token } = this;
    if (!token) return this.#refuse({ code: 'not-your-turn', params: {}, reason: null });
    ask(api.POST('/api/rooms/{code}/why', { ...inRoom(this.code, token), body: { move } })).then(
      ({ refusal }) => refusal && snapshot === this.snapshot && this.#refuse(refusal),
      (error) => this.#refuse(problemOf(error)),
    );
  }

  say(remark: Prompt | null, ms = REMARK_MS): void {
    this.remark = remark;
    setTimeout(() => this.remark === remark && (this.remark = null), ms);
  }

  uncover(): void {
    if (this.covered !== null) this.#look(this.covered);
  }

  /** Finds out which seats this device holds, and listens as the right one. Call it again when that changes. */
  async connect(): Promise<void> {
    this.#line?.close();
    if (this.mode === 'play') this.saved = savedRoom(this.code);
    const { tokens, host } = this.saved;
    try {
      const options = inRoom(this.code, ...tokens, host);
      const held = await this.#persist(() => ask(api.GET('/api/rooms/{code}/holdings', options)));
      this.tokens.clear();
      tokens.forEach((token, at) => held.seats[at] != null && this.tokens.set(held.seats[at], token));
      if (!held.host) this.saved = { ...this.saved, host: null };
    } catch (error) {
      this.failure = problemOf(error);
      return;
    }
    if (this.#isClosed) return;
    this.#viewer = viewerFor(this.playback.latest, [...this.tokens.keys()], null);
    this.#line?.close();
    this.#line = transport().listen(this.code, this.#hello(), {
      message: (message) => this.#hear(message),
      connected: (isConnected) => (this.isConnected = isConnected),
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#stopEffects();
    this.#line?.close();
    this.playback.stop();
    this.coach.stop();
    hush();
  }

  #hello(): Hello {
    return { token: this.tokens.get(this.#viewer ?? -1) ?? null, also: [...this.tokens.values()] };
  }

  #look(viewer: number | null): void {
    if (viewer === this.#viewer) return;
    this.#viewer = viewer;
    this.#line?.hello(this.#hello());
  }

  #hear(message: Message): void {
    if (message.type === 'snapshot') this.#take(message);
    else if (message.type === 'presence') this.presence = message;
    else if (message.type === 'cheer') this.#showCheer(message.seat, message.cheer);
    else if (message.type === 'problem' && message.code === 'wrong-token') void this.connect();
    else if (message.type === 'problem' && message.code === 'no-such-room') {
      this.#line?.close();
      this.failure = message;
    } else if (message.type === 'problem' && this.playback.shown) this.#refuse(message);
  }

  /** Snapshots come by the line and in answer to moves, in any order. Only a newer one counts. */
  #take(snapshot: Snapshot): void {
    const { latest } = this.playback;
    const isWanted = snapshot.you === this.#viewer;
    if (this.#isClosed || (snapshot.secret && !isWanted)) return;
    if (latest && snapshot.rev < latest.rev) return;
    if (latest && snapshot.rev === latest.rev && (snapshot.you === latest.you || !isWanted)) return;
    if (this.mode === 'screen' && this.#isLeftBehind()) this.playback.skip();
    this.remark = null;
    keepPrivate(snapshot.names);
    this.coach.study(snapshot, this.tokens.get(snapshot.you ?? -1));
    this.playback.push(snapshot);
    this.#look(viewerFor(snapshot, [...this.tokens.keys()], this.#viewer));
  }

  /** A person has moved, on a phone that skipped what this screen is still showing. */
  #isLeftBehind(): boolean {
    const { latest, shown } = this.playback;
    return !!latest && personOnTurn(latest) !== null && latest.seat !== shown?.seat;
  }

  async #change(request: (options: ReturnType<typeof inRoom>) => Promise<Snapshot>): Promise<void> {
    const options = inRoom(this.code, this.token);
    this.#isSending = true;
    this.#triedAt = this.snapshot;
    this.remark = null;
    try {
      this.#take(await this.#persist(() => request({ ...options, ...this.#patience() })));
    } catch (error) {
      const problem = problemOf(error);
      // Somebody else moved first, and the line is bringing the news.
      if (problem.code !== 'stale-rev') this.#refuse(problem);
    } finally {
      this.#isSending = false;
    }
  }

  /** A request into a dead network may hang for minutes. The worker on this device may be slow, but is there. */
  #patience(): { signal?: AbortSignal } {
    return transport().kind === 'server' ? { signal: AbortSignal.timeout(PATIENCE_MS) } : {};
  }

  /** Asks until there is an answer. Every request made so is safe to repeat. */
  async #persist<T>(request: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        const answer = await request();
        this.isConnected = true;
        return answer;
      } catch (error) {
        if (!(error instanceof ApiError && error.isPassing) || this.#isClosed) throw error;
        this.isConnected = false;
        await rest(RETRY_MS);
      }
    }
  }

  async #makeUnasked(move: string, at: Snapshot): Promise<void> {
    await pace.wait(UNASKED_MS);
    if (!this.#isClosed && this.snapshot === at && this.unasked === move) this.send(move);
  }

  #refuse(problem: Problem): void {
    play('no');
    this.say(errorPhrase(problem));
  }

  #showCheer(seat: number, cheer: Cheer): void {
    const shown = { cheer };
    this.#cheers.set(seat, shown);
    play('cheer');
    setTimeout(() => this.#cheers.get(seat) === shown && this.#cheers.delete(seat), CHEER_MS);
  }
}
