import { api, ask } from './client';
import { insist } from './insist';
import { baseAddress, type Hello, type Line, type Listener, type Transport } from './transport';
import type { Cheer } from './types';

/** Any message proves the line alive, so a room in play costs the server no pings. */
const PING_AFTER_MS = 3000;
/** A socket can die without closing, as when a tablet sleeps. Silence after a ping gives it away. */
const PONG_WITHIN_MS = 1600;
const OPEN_WITHIN_MS = 3000;
const RETRY_MS = [0, 200, 500, 1000];
const MOST_WAITS = 20;
const WAKINGS = ['online', 'offline', 'pageshow'];

export class SocketLine<M extends { type: string }> implements Line {
  #socket: WebSocket | undefined;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;
  #nextPing: ReturnType<typeof setTimeout> | undefined;
  /** How long the last answer took. A slow network is given that much more patience. */
  #slowness = 0;
  #askedAt = 0;
  #isClosed = false;
  readonly #wake = () => this.#ping();
  readonly #address: string;
  readonly #listener: Listener<M>;
  #hello: Hello;

  constructor(kind: 'rooms' | 'classes', code: string, hello: Hello, listener: Listener<M>) {
    this.#address = `${baseAddress().replace(/^http/, 'ws')}/api/${kind}/${encodeURIComponent(code)}/live`;
    this.#hello = hello;
    this.#listener = listener;
    for (const name of WAKINGS) addEventListener(name, this.#wake);
    document.addEventListener('visibilitychange', this.#wake);
    this.#open();
  }

  hello(hello: Hello): void {
    this.#hello = hello;
    this.#send({ extras: true, brief: true, ...hello });
  }

  cheer(cheer: Cheer): void {
    this.#send({ type: 'cheer', cheer });
  }

  close(): void {
    this.#isClosed = true;
    for (const name of WAKINGS) removeEventListener(name, this.#wake);
    document.removeEventListener('visibilitychange', this.#wake);
    this.#drop();
  }

  #open(): void {
    const socket = (this.#socket = new WebSocket(this.#address));
    this.#expectAnswer(OPEN_WITHIN_MS);
    socket.onopen = () => this.hello(this.#hello);
    socket.onclose = () => this.#mend();
    socket.onmessage = ({ data }) => {
      if (this.#silence) this.#slowness = Date.now() - this.#askedAt;
      this.#stopWaiting();
      this.#nextPing = setTimeout(() => this.#ping(), PING_AFTER_MS);
      const message = JSON.parse(data as string) as M;
      if (message.type !== 'problem') {
        this.#failures = 0;
        this.#listener.connected(true);
      }
      this.#listener.message(message);
    };
  }

  #ping(): void {
    this.#send({ type: 'ping' });
    if (this.#socket) this.#expectAnswer(PONG_WITHIN_MS);
  }

  #expectAnswer(ms: number): void {
    if (this.#silence) return;
    this.#askedAt = Date.now();
    this.#silence = setTimeout(() => this.#mend(), ms + 3 * Math.min(this.#slowness, PING_AFTER_MS));
  }

  #stopWaiting(): void {
    clearTimeout(this.#nextPing);
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  #mend(): void {
    this.#drop();
    this.#listener.connected(false);
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#retry = setTimeout(() => void this.#reopen(), wait);
  }

  /** Firefox makes each socket wait longer after one has failed, up to a minute. So a plain request goes first. */
  async #reopen(): Promise<void> {
    const knock = async (signal: AbortSignal) => {
      const since = Date.now();
      await ask(api.GET('/api/health', { signal }));
      this.#slowness = Date.now() - since;
    };
    await insist(knock, { isWanted: () => !this.#isClosed }).catch(() => {});
    if (!this.#isClosed) this.#open();
  }

  #drop(): void {
    clearTimeout(this.#retry);
    this.#stopWaiting();
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    // One that is still opening too: a browser opens no other to the same host until it is gone.
    socket.close();
  }

  #send(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}

/** A busy server has not begun the work, so any request can be sent again. A class does not come back all at once. */
async function fetchPatiently(request: Request): Promise<Response> {
  const { url, method, headers, signal } = request;
  const body = method === 'GET' ? undefined : await request.arrayBuffer();
  for (let waits = 0; ; waits++) {
    // Through its cache, Chromium would hold a request for 20 s behind a like one that the network has swallowed.
    const answer = await fetch(url, { method, headers, signal, body, cache: 'no-store' });
    if (answer.status !== 429 || waits === MOST_WAITS) return answer;
    const { code, params } = await answer
      .clone()
      .json()
      .catch(() => ({}));
    if (code !== 'too-busy' && code !== 'too-many-requests') return answer;
    await new Promise((resolve) => setTimeout(resolve, 1000 * params.seconds * (0.5 + Math.random())));
  }
}

export const serverTransport: Transport = {
  kind: 'server',
  takeaway: (name) => fetch(`app/${name}`),
  fetch: fetchPatiently,
  listen: (code, hello, listener) => new SocketLine('rooms', code, hello, listener),
};
