/**
 * Keeps one whole version of the app. A new one is fetched beside it and waits until no tab uses the old one,
 * or until the only tab asks from its start page, so no game is interrupted and no two versions mix.
 */
import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { channel } from './protocol';

declare const FILES: { url: string; size: number; revision: string; integrity: string }[];

/** The little that is used of a service worker's globals, whose types clash with the page's. */
const scope = self as unknown as {
  registration: { scope: string };
  clients: { matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
};

const TYPES: Record<string, string | undefined> = {
  js: 'text/javascript',
  css: 'text/css',
  html: 'text/html',
};

const total = FILES.reduce((sum, { size }) => sum + size, 0);
const progress = channel(`ulov-download ${scope.registration.scope}`);
let received = 0;

async function count(response: Response): Promise<void> {
  const reader = response.body!.getReader();
  for (let part; !(part = await reader.read()).done;) {
    const before = Math.floor((100 * received) / total);
    received += part.value.length;
    const percent = Math.min(100, Math.floor((100 * received) / total));
    if (percent > before) progress?.postMessage(percent);
  }
}

addPlugins([
  {
    async fetchDidSucceed({ response }) {
      // A broken download fails the installation by itself.
      if (response.ok) count(response.clone()).catch(() => {});
      return response;
    },
    // What is kept is right whatever type the host gave it, or a wrong one would be kept for good.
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

addEventListener('message', async ({ ports }) => {
  const windows = await scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => url.startsWith(scope.registration.scope)).length <= 1;
  ports[0]?.postMessage(isAlone);
  if (isAlone) await scope.skipWaiting();
});
