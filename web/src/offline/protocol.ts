import type { Message } from '$shared/api/types';

export interface Question {
  method: string;
  /** The path from `/api` on, with its query. */
  target: string;
  token: string;
  body: Uint8Array;
}

export interface Answer {
  status: number;
  json: string;
}

export type ToWorker =
  | { type: 'ask'; id: number; question: Question }
  | { type: 'listen'; id: number; code: string; token: string }
  | { type: 'close'; id: number };

export type FromWorker =
  | { id: number; answer: Answer }
  | { id: number; message: Message }
  | { share: number }
  | { isSaving: boolean }
  | { isRunning: boolean };

/** The share of the engine's start that is done once its files are here, and once Python runs. */
export const REACHED = { fetched: 0.4, compiled: 0.5, python: 0.7 };

export function refusal(code: string): Answer {
  return { status: 500, json: JSON.stringify({ code, params: {}, reason: null }) };
}

/** iOS before 15.4 has no such channels, and Firefox refuses one to a page that may save nothing. */
export function channel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/** Tells of each part of a download as it comes. Whoever reads the response itself learns if it breaks. */
export function countBytes(response: Response, onbytes: (count: number) => void): Response {
  async function count(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
    for (let part; !(part = await reader.read()).done;) onbytes(part.value.length);
  }
  if (response.ok && response.body) count(response.clone().body!.getReader()).catch(() => {});
  return response;
}

/** Asks a service worker to take over, or to keep these kits. */
export function tell(worker: ServiceWorker, wish: 'start' | string[]): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(wish, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
