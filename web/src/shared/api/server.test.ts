import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { serverTransport } from './server';
import type { Line } from './transport';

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

  close(): void {}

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
  line = serverTransport.listen('ROOM', { token: null, also: [] }, { message() {}, connected });
  sockets[0].tell('snapshot');
});

afterEach(() => vi.useRealTimers());

test('a line that keeps talking is never pinged', () => {
  for (let move = 0; move < 20; move++) {
    vi.advanceTimersByTime(4999);
    sockets[0].tell('snapshot');
  }
  expect(sockets.map(({ pings }) => pings)).toEqual([0]);
});

test('a silent line is pinged every five seconds for as long as it answers', () => {
  for (const pings of [1, 2, 3]) {
    vi.advanceTimersByTime(5000);
    expect(sockets[0].pings).toBe(pings);
    sockets[0].tell('pong');
  }
  expect(sockets).toHaveLength(1);
});

test('a ping that gets no answer has the line opened again', () => {
  vi.advanceTimersByTime(9000);
  expect(connected).toHaveBeenLastCalledWith(false);
  vi.advanceTimersByTime(200);
  expect(sockets).toHaveLength(2);
});

test('a page that wakes up asks at once', () => {
  document.dispatchEvent(new Event('visibilitychange'));
  expect(sockets[0].pings).toBe(1);
});

test('a closed line leaves no timer behind', () => {
  line.close();
  expect(vi.getTimerCount()).toBe(0);
});
