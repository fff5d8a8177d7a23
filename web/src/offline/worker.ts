/** The server's part, played by a worker: it answers requests, moves the bots, and tells whoever listens. */
import type { FromWorker, ToWorker } from './protocol';
import { ask, moveBot } from './python';

/** A bot whose move could not be saved tries again after this long. */
const RETRY_MS = 5000;

const listeners = new Map<number, { code: string; token: string }>();
const otherTabs = new BroadcastChannel('ulov-rooms');
const thinking = new Set<string>();

const post = (message: FromWorker) => postMessage(message);
const listenersOf = (code: string) => [...listeners].filter(([, listener]) => listener.code === code);

async function tell(code: string): Promise<void> {
  for (const [id, { token }] of listenersOf(code)) {
    const target = `/api/rooms/${encodeURIComponent(code)}`;
    const { status, json } = await ask({ method: 'GET', target, token, body: new Uint8Array() });
    post({ id, message: status === 200 ? JSON.parse(json) : { type: 'problem', ...JSON.parse(json) } });
  }
}

/** Bots move only in a room that somebody is looking at. */
async function moveBots(code: string): Promise<void> {
  if (thinking.has(code)) return;
  thinking.add(code);
  while (listenersOf(code).length) {
    const { status, json } = await moveBot(code);
    if (status !== 200) {
      for (const [id] of listenersOf(code)) post({ id, message: { type: 'problem', ...JSON.parse(json) } });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else if (json === 'true') {
      otherTabs.postMessage(code);
      await tell(code);
    } else break;
  }
  thinking.delete(code);
}

async function refresh(code: string): Promise<void> {
  await tell(code);
  await moveBots(code);
}

otherTabs.onmessage = ({ data }: MessageEvent<string>) => void refresh(data);

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === 'close') return void listeners.delete(data.id);
  if (data.type === 'listen') {
    listeners.set(data.id, data);
    return refresh(data.code);
  }
  const { method, target } = data.question;
  post({ id: data.id, answer: await ask(data.question) });
  const changed = method === 'GET' ? undefined : /\/rooms\/(\w+)/.exec(target)?.[1];
  if (changed) {
    otherTabs.postMessage(changed);
    await refresh(changed);
  }
};
