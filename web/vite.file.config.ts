import { fileURLToPath } from 'node:url';
import { defineConfig, mergeConfig } from 'vite';
import { engine } from './plugins/engine.ts';
import { oneFile } from './plugins/one-file.ts';
import page from './vite.config.ts';

/** The offline app's page as one file, into which `ulov site` puts the engine and the kits. */
export default defineConfig(async () => {
  const { define } = await engine();
  return mergeConfig(page, {
    root: fileURLToPath(new URL('file', import.meta.url)),
    define,
    plugins: [oneFile(define)],
    build: {
      outDir: '../dist/file',
      emptyOutDir: true,
      assetsInlineLimit: Infinity,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: 3000,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
});
