import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { art } from './plugins/art.ts';
import { noticedWorker, notices } from './plugins/notices.ts';
import { OLDEST, oldBrowsers, oldStyles } from './plugins/old-browsers.ts';
import { texts } from './plugins/texts.ts';

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url));
/** These need Svelte's effects, which do not run where Vitest compiles as for a server. */
const LIVE_TESTS = 'src/{offline,shared/live,voyage/level}/*.test.ts';

export default defineConfig({
  // The page may be served under any path, so every address in it is relative.
  base: './',
  // Where the program can be had, for the offline app to link to. The workflows set it.
  define: { RELEASES: JSON.stringify(process.env.ULOV_RELEASES ?? '') },
  plugins: [oldBrowsers(), svelte(), art(), texts(), notices()],
  css: { postcss: { plugins: [oldStyles] } },
  resolve: {
    alias: { $shared: folder('src/shared'), $art: folder('../art'), $locales: folder('../locales') },
  },
  // The content policy allows no font or script as a data: address.
  build: {
    assetsInlineLimit: 0,
    target: OLDEST,
    // Left alone, the code that screens share falls into dozens of small files, which a class fetches all at once.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'], priority: 2 },
            // The start page fetches this to gather what was caught while it was away, and must not get the rest.
            { name: 'catches', test: /src[\\/]aquarium[\\/]catches/, priority: 1 },
            {
              name: 'table',
              test: /src[\\/](computer|offline|party|room|setup|shared(?![\\/](dice|facts)))[\\/]/,
              minShareCount: 2,
            },
          ],
        },
      },
    },
  },
  worker: { format: 'es', plugins: () => [noticedWorker()] },
  server: {
    fs: { allow: [folder('.'), folder('../art'), folder('../locales')] },
    proxy: { '/api': { target: `http://127.0.0.1:${process.env.ULOV_PORT ?? 8000}`, ws: true } },
  },
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'plain', include: ['{src,plugins}/**/*.test.ts'], exclude: [LIVE_TESTS] },
      },
      {
        extends: true,
        resolve: { conditions: ['browser'] },
        test: { name: 'live', include: [LIVE_TESTS], environment: './vitest.browserlike.ts' },
      },
    ],
    pool: 'threads',
    unstubGlobals: true,
    restoreMocks: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
