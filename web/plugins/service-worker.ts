import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

/** Builds the service worker last, with the list of every file that was written before it. */
export function serviceWorker(): Plugin {
  return {
    name: 'ulov-service-worker',
    async writeBundle({ dir = '' }, bundle) {
      const files = Object.keys(bundle).map((url) => {
        const data = readFileSync(join(dir, url));
        const hash = `sha256-${createHash('sha256').update(data).digest('base64')}`;
        // A name under assets/ changes with its content. The others are checked, in case a host is half updated.
        const version = url.startsWith('assets/') ? { revision: null } : { revision: hash, integrity: hash };
        return { url, size: data.length, ...version };
      });
      await build({
        configFile: false,
        logLevel: 'warn',
        define: { FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: fileURLToPath(new URL('../src/offline/service-worker.ts', import.meta.url)),
            formats: ['iife'],
            name: 'serviceWorker',
            fileName: () => 'service-worker.js',
          },
        },
      });
    },
  };
}
