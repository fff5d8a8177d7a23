import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const IN_EVERY_PAGE = [
  'svelte',
  'openapi-fetch',
  '@fluent/bundle',
  '@fontsource-variable/nunito',
  'core-js',
  'nosleep.js',
];
const IN_THE_APP = [
  'pyodide',
  'idb',
  'xz-decompress',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
];

const PYTHON = `Python, inside Pyodide: Python Software Foundation License, https://docs.python.org/3/license.html
Copyright (c) 2001 Python Software Foundation. Part of its standard library is left out, and part is compiled.`;

function noticeOf(name: string): string {
  const folder = new URL(`../node_modules/${name}/`, import.meta.url);
  const read = (file: string) => readFileSync(new URL(file, folder), 'utf8');
  const { version, license, repository } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map(read);
  const terms = texts.join('\n') || `https://spdx.org/licenses/${license}.html`;
  return `${name} ${version}: ${license}\nSource: ${repository?.url ?? repository}\n\n${terms.trim()}`;
}

/** Writes THIRD-PARTY.txt, with the licence of everything that the build ships and we did not write. */
export function notices(): Plugin {
  let isApp = false;
  return {
    name: 'ulov-notices',
    configResolved: ({ plugins }) =>
      void (isApp = plugins.some(({ name }) => /^ulov-(engine|one-file)$/.test(name))),
    generateBundle() {
      const all = isApp
        ? [...IN_EVERY_PAGE, ...IN_THE_APP].map(noticeOf).concat(PYTHON)
        : IN_EVERY_PAGE.map(noticeOf);
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY.txt', source: `${all.join('\n\n----\n\n')}\n` });
    },
  };
}
