import { fileURLToPath } from 'node:url';
import { defineConfig, mergeConfig } from 'vite';
import { engine } from './plugins/engine.ts';
import { homeScreen } from './plugins/home-screen.ts';
import { serviceWorker } from './plugins/service-worker.ts';
import page from './vite.config.ts';

/** The offline app: the same page with the engine beside it, in a folder that needs nothing outside itself. */
export default defineConfig(async () =>
  mergeConfig(page, {
    root: fileURLToPath(new URL('app', import.meta.url)),
    ...(await engine().then(({ plugin, define }) => ({
      define,
      plugins: [plugin, homeScreen(), serviceWorker()],
    }))),
    build: {
      outDir: '../dist/app',
      emptyOutDir: true,
      chunkSizeWarningLimit: 1000,
    },
  }),
);
