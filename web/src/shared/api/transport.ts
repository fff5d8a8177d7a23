import type { Cheer, Message, Summary } from './types';

/** Whose snapshots a page wants, and which other seats it holds. */
export interface Hello {
  token: string | null;
  also: string[];
  /** False for a pupil who only listens to her class, from another screen. */
  extras?: boolean;
}

export interface Listener<M = Message> {
  message(message: M): void;
  /** Called when the line breaks, and when it is whole again. */
  connected(isConnected: boolean): void;
  /** What it was told from this device's memory, while the engine was starting, has turned out to be old. */
  restart?(): void;
}

/** A live line to one room. It mends itself until it is closed. */
export interface Line {
  hello(hello: Hello): void;
  cheer(cheer: Cheer): void;
  close(): void;
}

/** The way to the rules: a server, or a worker on this device. */
export interface Transport {
  readonly kind: 'server' | 'device';
  fetch(request: Request): Promise<Response>;
  listen(code: string, hello: Hello, listener: Listener): Line;
  /** One of the files that come with the offline app, such as `kits/NAME.pdf`. */
  takeaway(name: string): Promise<Response>;
  /** While an engine on this device starts: the games whose tables can be shown without it. */
  keptGames?(): Summary[];
}

let current: Transport | undefined;

/** Each entry page calls this once, before anything is drawn. */
export function useTransport(chosen: Transport): void {
  current = chosen;
}

export function transport(): Transport {
  if (!current) throw new Error('No transport has been chosen.');
  return current;
}

/** Whether a server holds the games, and not this device. */
export const isServed = (): boolean => transport().kind === 'server';

/** The folder that the page was served from, without its last slash. */
export function baseAddress(): string {
  return new URL('.', location.href).href.slice(0, -1);
}
