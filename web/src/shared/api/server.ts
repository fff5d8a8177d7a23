import { baseAddress, type Hello, type Line, type Listener, type Transport } from './transport';
import type { Cheer, Message } from './types';

/** Any message proves the line alive, so a room in play costs the server no pings. */
const PING_AFTER_MS = 5000;
/** A socket can die without closing, as when a tablet sleeps. Silence after a ping gives it away. */
const PONG_WITHIN_MS = 4000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];

class SocketLine implements Line {
  #socket: WebSocket | undefined;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;
  #nextPing: ReturnType<typeof setTimeout> | undefined;
  readonly #closing = new AbortController();
  readonly #address: string;
  readonly #listener: Listener;
  #hello: Hello;

  constructor(code: string, hello: Hello, listener: Listener) {
    this.#address = `${baseAddress().replace(/^http/, 'ws')}/api/rooms/${encodeURIComponent(code)}/live`;
    this.#hello = hello;
    this.#listener = listener;
    const { signal } = this.#closing;
    for (const name of ['online', 'offline', 'pageshow'])
      addEventListener(name, () => this.#ping(), { signal });
    document.addEventListener('visibilitychange', () => this.#ping(), { signal });
    this.#open();
  }

  hello(hello: Hello): void {
    this.#hello = hello;
    this.#send({ ...hello, extras: true, brief: true });
  }

  cheer(cheer: Cheer): void {
    this.#send({ type: 'cheer', cheer });
  }

  close(): void {
    this.#closing.abort();
    this.#drop();
  }

  #open(): void {
    const socket = (this.#socket = new WebSocket(this.#address));
    this.#expectAnswer(2 * PONG_WITHIN_MS);
    socket.onopen = () => this.hello(this.#hello);
    socket.onclose = () => this.#mend();
    socket.onmessage = ({ data }) => {
      this.#stopWaiting();
      this.#nextPing = setTimeout(() => this.#ping(), PING_AFTER_MS);
      const message = JSON.parse(data as string) as Message;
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
    this.#silence ??= setTimeout(() => this.#mend(), ms);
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
    this.#retry = setTimeout(() => this.#open(), wait);
  }

  #drop(): void {
    clearTimeout(this.#retry);
    this.#stopWaiting();
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing a socket that is still opening makes the browser complain.
    socket.onopen = () => socket.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }

  #send(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}

export const serverTransport: Transport = {
  kind: 'server',
  fetch: (request) => fetch(request),
  listen: (code, hello, listener) => new SocketLine(code, hello, listener),
};
