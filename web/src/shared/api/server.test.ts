import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Line } from './transport';

vi.stubGlobal('location', { href: 'http://ulov.test/' });
const { api, ask, useTransport } = await import('.');
const { serverTransport } = await import('./server');

let sockets: FakeSocket[];
let line: Line;
const connected = vi.fn();

class FakeSocket {
  static readonly OPEN = 1;
  readyState = FakeSocket.OPEN;
  pings = 0;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    sockets.push(this);
  }

  send(text: string): void {
    if (JSON.parse(text).type === 'ping') this.pings++;
  }

  isClosed = false;

  close(): void {
    this.isClosed = true;
  }

  tell(type: string): void {
    this.onmessage?.({ data: JSON.stringify({ type }) });
  }
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('location', { href: 'http://ulov.test/' });
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('removeEventListener', () => {});
  vi.stubGlobal('fetch', async () => Response.json({}));
  useTransport(serverTransport);
  line = serverTransport.listen('ROOM', { token: null, also: [] }, { message() {}, connected });
  sockets[0].tell('snapshot');
});

afterEach(() => vi.useRealTimers());

test('a line that keeps talking is never pinged', () => {
  for (let move = 0; move < 20; move++) {
    vi.advanceTimersByTime(2999);
    sockets[0].tell('snapshot');
  }
  expect(sockets.map(({ pings }) => pings)).toEqual([0]);
});

test('a silent line is pinged every three seconds for as long as it answers', () => {
  for (const pings of [1, 2, 3]) {
    vi.advanceTimersByTime(3000);
    expect(sockets[0].pings).toBe(pings);
    sockets[0].tell('pong');
  }
  expect(sockets).toHaveLength(1);
});

test('a line that died in an instant is open again within five seconds', async () => {
  await vi.advanceTimersByTimeAsync(4900);
  expect(connected).toHaveBeenLastCalledWith(false);
  expect(sockets.map(({ isClosed }) => isClosed)).toEqual([true, false]);
});

test('while packets are swallowed no socket is tried, and one is within two seconds of their return', async () => {
  vi.stubGlobal('fetch', () => new Promise(() => {}));
  await vi.advanceTimersByTimeAsync(240_000);
  expect(sockets).toHaveLength(1);
  vi.stubGlobal('fetch', async () => Response.json({}));
  await vi.advanceTimersByTimeAsync(2000);
  expect(sockets).toHaveLength(2);
});

test('a socket that neither opens nor fails is closed, and another tried, within five seconds', async () => {
  await vi.advanceTimersByTimeAsync(4900);
  for (let tries = 2; tries < 20; tries = sockets.length) {
    const swallowed = Object.assign(sockets[tries - 1], { readyState: 0 });
    await vi.advanceTimersByTimeAsync(4100);
    expect([swallowed.isClosed, sockets.length > tries]).toEqual([true, true]);
  }
});

test('a busy server is asked again', async () => {
  line.close();
  const busy = () => Response.json({ code: 'too-busy', params: { seconds: 5 } }, { status: 429 });
  const answers = [busy(), busy(), Response.json({ version: 'any' })];
  vi.stubGlobal('fetch', async () => answers.shift());
  const asking = ask(api.GET('/api/health'));
  await vi.advanceTimersByTimeAsync(16_000);
  expect(await asking).toEqual({ version: 'any' });
});

test('a page that wakes up asks at once', () => {
  document.dispatchEvent(new Event('visibilitychange'));
  expect(sockets[0].pings).toBe(1);
});

test('a closed line leaves no timer behind', () => {
  line.close();
  expect(vi.getTimerCount()).toBe(0);
});
