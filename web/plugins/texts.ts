import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../src/shared/text/languages.ts';

const LOCALES = fileURLToPath(new URL('../../locales/', import.meta.url));
const NAME = 'virtual:texts';
/** The start page loads these files, and these few texts of others. */
const FIRST = ['common', 'home', 'offline', 'server'];
const FIRST_TOO =
  /^((game|bot)-name-|join-title|again-offer|ending-again|table-(open-seat|reconnecting)|computer-closed|door-(open|shut)|devices-visiting)/;
const ONLY_PYTHONS = ['cli', 'print', 'serve', 'simulate', 'site'];
/** The screens whose file is a download of its own. */
const OWN = ['aquarium', 'family', 'voyage'];

function packOf(path: string, text: string): string | undefined {
  const name = basename(path, '.ftl');
  if (ONLY_PYTHONS.includes(name)) return undefined;
  return OWN.includes(name) ? name : FIRST.includes(name) || FIRST_TOO.test(text) ? 'first' : 'later';
}

/** A text begins with its id at the start of a line. */
const textsIn = (path: string) =>
  readFileSync(path, 'utf8')
    .replace(/^#.*$/gm, '')
    .split(/\s*^(?=[a-z-])/m)
    .filter(Boolean);

/** Packs each language into a few scripts, without its comments: what the start page needs, the rest, and `OWN`. */
export function texts(): Plugin {
  return {
    name: 'ulov-texts',
    resolveId: (id) => (id.startsWith(NAME) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${NAME}`) {
        const packsOf = (language: string) =>
          ['first', 'later', ...OWN].map((pack) => `${pack}: () => import('${NAME}/${language}/${pack}')`);
        return `export default { ${LANGUAGES.map((language) => `'${language}': { ${packsOf(language)} }`)} };`;
      }
      if (!id.startsWith(`\0${NAME}/`)) return null;
      const [, language, pack] = id.split('/');
      const paths = readdirSync(LOCALES + language, { recursive: true, encoding: 'utf8' })
        .filter((path) => path.endsWith('.ftl'))
        .map((path) => `${LOCALES}${language}/${path}`)
        .sort();
      for (const path of paths) this.addWatchFile(path);
      const packed = paths.flatMap((path) => textsIn(path).filter((text) => packOf(path, text) === pack));
      return `export default ${JSON.stringify(packed.join('\n'))};`;
    },
  };
}
