/**
 * Keeps one whole version of the app. A new one is fetched beside it and waits until no tab uses the old one,
 * or until the only tab asks from its start page, so no game is interrupted and no two versions mix.
 */
import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { channel, countBytes, refusal } from './protocol';

declare const FILES: { url: string; size: number; revision: string; integrity: string }[];

type Until = (work: Promise<unknown>) => void;

/** The little that is used of a service worker's globals, whose types clash with the page's. */
const scope = self as unknown as {
  registration: { scope: string };
  clients: { matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'fetch', hear: (event: { request: Request; respondWith: Until }) => void): void;
  addEventListener(type: 'message', hear: (event: MessageEvent & { waitUntil: Until }) => void): void;
};

const TYPES: Record<string, string | undefined> = {
  js: 'text/javascript',
  css: 'text/css',
  html: 'text/html',
};

const VERSION = FILES.find(({ url }) => url === 'index.html')!.revision;

const total = FILES.reduce((sum, { size }) => sum + size, 0);
const progress = channel(`ulov-download ${scope.registration.scope}`);
let received = 0;

function count(bytes: number): void {
  const before = Math.floor((100 * received) / total);
  received += bytes;
  const percent = Math.min(100, Math.floor((100 * received) / total));
  if (percent > before) progress?.postMessage(percent);
}

addPlugins([
  {
    fetchDidSucceed: async ({ response }) => countBytes(response, count),
    async cacheWillUpdate({ request, response }) {
      const type = TYPES[new URL(request.url).pathname.split('.').pop()!];
      if (!response.ok) return null;
      const headers = new Headers(response.headers);
      if (type) headers.set('Content-Type', type);
      return new Response(await response.blob(), { headers });
    },
  },
]);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

/** A kit is fetched once for each version of the app. With no network, an older one is better than none. */
async function kit(url: string): Promise<Response> {
  const kits = await caches.open(`ulov-kits ${scope.registration.scope}`);
  const kept = await kits.match(url);
  if (kept?.headers.get('ETag') === VERSION) return kept;
  try {
    const pdf = await (await fetch(url, { cache: 'no-store' })).blob();
    // A hotel's network answers anything with its own page.
    if ((await pdf.slice(0, 4).text()) === '%PDF') {
      const fresh = new Response(pdf, { headers: { 'Content-Type': 'application/pdf', ETag: VERSION } });
      await kits.put(url, fresh.clone()).catch(() => {}); // A full device can still print.
      return fresh;
    }
  } catch {
    // There is no network.
  }
  return kept ?? new Response(refusal('kit-not-kept').json, { status: 404 });
}

async function keepKits(names: string[]): Promise<boolean> {
  for (const name of names) await kit(scope.registration.scope + name);
  return true;
}

/**
 * The address without its last slash is outside a service worker's reach, but a browser keeps the host's
 * permanent redirect, and follows it with no network.
 */
const learnRedirect = () => fetch(scope.registration.scope.slice(0, -1)).catch(() => {});

async function takeOverIfAlone(): Promise<boolean> {
  const windows = await scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => url.startsWith(scope.registration.scope)).length <= 1;
  if (isAlone) void scope.skipWaiting();
  return isAlone;
}

scope.addEventListener('fetch', (event) => {
  const { url } = event.request;
  if (url.startsWith(`${scope.registration.scope}kits/`)) event.respondWith(kit(url));
});

scope.addEventListener('message', (event) => {
  const { data, ports } = event;
  const done = data === 'start' ? takeOverIfAlone() : learnRedirect().then(() => keepKits(data));
  event.waitUntil(done.then((answer) => ports[0]?.postMessage(answer)));
});
