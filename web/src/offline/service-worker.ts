/**
 * Keeps one whole version of the app. A new one is fetched beside it and waits until no tab uses the old one,
 * or until the only tab asks from its start page, so no game is interrupted and no two versions mix.
 */
import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute } from 'workbox-precaching';

declare const FILES: { url: string; size: number; revision: string | null; integrity?: string }[];

/** The little that is used of a service worker's globals, whose types clash with the page's. */
const scope = self as unknown as {
  registration: { scope: string };
  clients: { matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
};

const total = FILES.reduce((sum, { size }) => sum + size, 0);
const progress = new BroadcastChannel(`ulov-download ${scope.registration.scope}`);
let received = 0;

async function count(response: Response): Promise<void> {
  const reader = response.body!.getReader();
  for (let part; !(part = await reader.read()).done;) {
    const before = Math.floor((100 * received) / total);
    received += part.value.length;
    const percent = Math.min(100, Math.floor((100 * received) / total));
    if (percent > before) progress.postMessage(percent);
  }
}

addPlugins([
  {
    async fetchDidSucceed({ response }) {
      // A broken download fails the installation by itself.
      if (response.ok) count(response.clone()).catch(() => {});
      return response;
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
