import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Plugin } from 'vite';

const SEA = '#2B8FD0';
const SIZES = [192, 512];

/** The logo on a full square, small enough to survive being cut to a circle. */
function icon(size: number): Uint8Array {
  const logo = readFileSync(new URL('../../art/common/logo.svg', import.meta.url), 'utf8');
  const inner = logo.replace('<svg ', '<svg x="12" y="12" width="76" height="76" ');
  const square = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${inner}</svg>`;
  return new Resvg(square, { background: SEA, fitTo: { mode: 'width', value: size } }).render().asPng();
}

/** The manifest and icons with which a browser puts the app on the home screen. */
export function homeScreen(): Plugin {
  return {
    name: 'ulov-home-screen',
    async generateBundle() {
      await initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
      for (const size of SIZES)
        this.emitFile({ type: 'asset', fileName: `icon-${size}.png`, source: icon(size) });
      const manifest = {
        name: 'Ulov',
        start_url: './',
        scope: './',
        display: 'standalone',
        theme_color: SEA,
        background_color: SEA,
        icons: SIZES.flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            purpose,
          })),
        ),
      };
      this.emitFile({ type: 'asset', fileName: 'app.webmanifest', source: JSON.stringify(manifest) });
    },
  };
}
