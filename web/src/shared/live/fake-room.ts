/** For this folder's tests: a room behind a fake transport. Nothing arrives until a test delivers it. */
import { onTestFinished, vi } from 'vitest';
import { useTransport, type Hello, type Listener, type Message, type Snapshot } from '../api';
import { saveRoom } from '../saves';

export const CODE = 'ROOM2345';
/** Each turn is this many moves, and every move is `go`. */
const TURN = 2;

export const problem = (code: string) => ({ code, params: {}, reason: null });
export const refusal = (code: string, status: number) => Response.json(problem(code), { status });
export const settle = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

const seatOf = (token?: string | null) => (token?.startsWith('seat-') ? Number(token.slice(5)) : null);

export class FakeRoom {
  rev = 0;
  lastRev = Infinity;
  secret = false;
  scores = [0, 0];
  isSettled = false;
  hasRealDice = false;
  /** The second seat is a robot's. */
  hasRobot = false;
  aids: Partial<Snapshot['aids']> = {};
  readonly requests: { path: string; token: string | undefined; body: Record<string, unknown> }[] = [];
  readonly lines: { hello: Hello; listener: Listener; isOpen: boolean }[] = [];
  /** What the room has sent, and the page has yet to get. */
  readonly inFlight: (() => void)[] = [];
  /** Answers in the room's place, each once. `lost` lets the room act, and loses its answer. */
  readonly instead: (Response | 'lost')[] = [];
  readonly #made = new Set<unknown>();

  /** The browser has saved these tokens: `seat-N` opens a seat, and any other nothing. */
  constructor(...tokens: string[]) {
    const items = new Map<string, string>();
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    vi.stubGlobal('localStorage', {
      getItem: (key: string) => items.get(key) ?? null,
      setItem: items.set.bind(items),
    });
    useTransport({
      kind: 'server',
      takeaway: fetch,
      fetch: (request) => this.#fetch(request),
      listen: (_, hello, listener) => this.#listen(hello, listener),
    });
    saveRoom(CODE, { tokens, host: null, habits: {} });
  }

  snapshot(you: number | null): Snapshot {
    const { rev, secret } = this;
    const seat = Math.floor(rev / TURN) % 2;
    const over = rev >= this.lastRev;
    const players = ['red', 'teal'].map((colour, at) => {
      const bot = this.hasRobot && at === 1 ? 'easy' : null;
      return { name: colour, colour, person: !bot, bot };
    });
    const events = Array.from({ length: rev }, (_, at) => ({
      n: at + 1,
      what: { kind: 'undo', seat: at + 1 },
    }));
    const moves = you === seat && !over ? ['go'] : [];
    const aids = { forced: null, obvious: null, routine: null, ...this.aids };
    const names = ['red', 'teal'];
    return {
      type: 'snapshot',
      code: CODE,
      rev,
      secret,
      you,
      seat,
      over,
      names,
      helps: names.map(() => 0),
      scores: this.scores,
      settled: this.isSettled && !over,
      real_dice: this.hasRealDice,
      players,
      events,
      moves,
      undoer: rev > 0 ? Math.floor((rev - 1) / TURN) % 2 : null,
      aids,
    } as Snapshot;
  }

  /** A move is made, and every open line is told. */
  advance(): void {
    this.rev++;
    for (const line of this.lines) this.#tell(line, this.snapshot(seatOf(line.hello.token)));
  }

  tell(message: Message): void {
    for (const line of this.lines) this.#tell(line, message);
  }

  /** Delivers everything, in order, until nothing more is on its way. */
  async deliver(): Promise<void> {
    for (await settle(); this.inFlight.length > 0; await settle()) this.inFlight.shift()!();
  }

  asked(path: string) {
    return this.requests.filter((request) => request.path === path);
  }

  #tell(line: FakeRoom['lines'][number], message: Message): void {
    if (line.isOpen) this.inFlight.push(() => line.isOpen && line.listener.message(structuredClone(message)));
  }

  #listen(hello: Hello, listener: Listener) {
    const line = { hello, listener, isOpen: true };
    const greet = (hello: Hello) =>
      this.#tell(Object.assign(line, { hello }), this.snapshot(seatOf(hello.token)));
    this.lines.push(line);
    greet(hello);
    return { hello: greet, cheer() {}, close: () => void (line.isOpen = false) };
  }

  async #fetch(request: Request): Promise<Response> {
    const path = request.url.split('/').at(-1)!;
    const token = request.headers.get('Authorization')?.replace('Bearer ', '');
    const body = request.body ? await request.json() : {};
    this.requests.push({ path, token, body });
    const other = this.instead.shift();
    const answer = other instanceof Response ? other : this.#answer(path, token, body);
    await new Promise<void>((arrive) => this.inFlight.push(arrive));
    if (other === 'lost') throw new TypeError('Failed to fetch');
    return answer;
  }

  #answer(path: string, token: string | undefined, { id, rev }: Record<string, unknown>): Response {
    const tokens = token?.split(',') ?? [];
    if (path === 'holdings')
      return Response.json({ seats: tokens.map(seatOf), host: tokens.includes('host') });
    if (path === CODE) return Response.json(this.snapshot(seatOf(token)));
    if (path === 'bots') return new Response(null, { status: 204 });
    if (path === 'why') return Response.json({ refusal: problem('too-far') });
    if (path === 'coach')
      return Response.json({ rev: this.rev, hint: { moves: ['go'], reason: { code: 'try' } } });
    if (!this.#made.has(id)) {
      if (rev !== this.rev) return refusal('stale-rev', 409);
      this.#made.add(id);
      this.advance();
    }
    return Response.json(this.snapshot(seatOf(token)));
  }
}
