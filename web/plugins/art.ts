import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ART = fileURLToPath(new URL('../../art/', import.meta.url));
const NAME = 'virtual:art';
/** What the start page shows travels with the page. */
const FIRST = /^(common\/|family\/face-)|\/(cover|edition-\w+)$/;

/** Packs `art/` into scripts, one for each folder: a class that fetched each drawing alone would swamp the server. */
export function art(): Plugin {
  return {
    name: 'ulov-art',
    resolveId: (id) => (id.startsWith(NAME) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${NAME}`)) return null;
      const names = readdirSync(ART, { recursive: true, encoding: 'utf8' })
        .filter((path) => path.endsWith('.svg'))
        .map((path) => path.replaceAll('\\', '/').slice(0, -'.svg'.length))
        .sort();
      const packed = (some: string[]) => {
        for (const name of some) this.addWatchFile(`${ART}${name}.svg`);
        return JSON.stringify(
          Object.fromEntries(some.map((name) => [name, readFileSync(`${ART}${name}.svg`, 'utf8')])),
        );
      };
      const later = names.filter((name) => !FIRST.test(name));
      const [, folder] = id.split('/');
      if (folder) return `export default ${packed(later.filter((name) => name.startsWith(`${folder}/`)))};`;
      const folders = [...new Set(later.map((name) => name.split('/')[0]))];
      return `export const FIRST = ${packed(names.filter((name) => FIRST.test(name)))};
        export const FOLDERS = { ${folders.map((each) => `'${each}': () => import('${NAME}/${each}')`)} };`;
    },
  };
}
