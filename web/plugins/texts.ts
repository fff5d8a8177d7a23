import type { Plugin } from 'vite';
import { factsOf, filesOf, languagesIn, LOCALES, textsOf, type Text } from './locales.ts';

const NAME = 'virtual:texts';
const FACTS = 'virtual:languages';
/** The start page loads these files, and these few texts of others. */
const FIRST = ['common', 'home', 'offline', 'server'];
const FIRST_TOO =
  /^((game|bot)-name-|join-title|again-offer|ending-again|table-(open-seat|reconnecting)|computer-closed|door-(open|shut)|devices-visiting)/;
const ONLY_PYTHONS = ['cli', 'print', 'serve', 'simulate', 'site'];
/** The files that are a download of their own: a screen's, or the plans that only a teacher reads. */
const OWN = ['aquarium', 'family', 'plans', 'voyage'];
const PACKS = ['first', 'later', ...OWN];

function packOf({ file, source }: Text): string | undefined {
  if (ONLY_PYTHONS.includes(file)) return undefined;
  return OWN.includes(file) ? file : FIRST.includes(file) || FIRST_TOO.test(source) ? 'first' : 'later';
}

export interface Pack {
  source: string;
  /** English has a text in this pack that this language lacks. */
  hasGaps: boolean;
}

/** A text goes where its English one does, in whichever file a translator has put it. */
export function packsOf(own: Map<string, Text>, english: Map<string, Text>): Record<string, Pack> {
  const pack = (name: string): Pack => ({
    source: [...own]
      .filter(([id, text]) => packOf(english.get(id) ?? text) === name)
      .map(([, text]) => text.source)
      .join('\n'),
    hasGaps: [...english].some(([id, text]) => packOf(text) === name && !own.has(id)),
  });
  return Object.fromEntries(PACKS.map((name) => [name, pack(name)]));
}

/** Lists the languages, and packs each into a few scripts: what the start page needs, the rest, and `OWN`. */
export function texts(folder = LOCALES): Plugin {
  const packed = new Map<string, Record<string, Pack>>();
  return {
    name: 'ulov-texts',
    resolveId: (id) => (id.startsWith(NAME) || id === FACTS ? `\0${id}` : null),
    watchChange: () => packed.clear(),
    load(id) {
      if (id === `\0${FACTS}`) {
        const facts = languagesIn(folder).map((language) => [language, factsOf(folder, language)]);
        return `export default ${JSON.stringify(Object.fromEntries(facts))};`;
      }
      if (id === `\0${NAME}`) {
        const loaders = (language: string) =>
          PACKS.map((pack) => `${pack}: () => import('${NAME}/${language}/${pack}')`);
        return `export default { ${languagesIn(folder).map((language) => `'${language}': { ${loaders(language)} }`)} };`;
      }
      if (!id.startsWith(`\0${NAME}/`)) return null;
      const [, language, pack] = id.split('/');
      for (const path of filesOf(folder, language)) this.addWatchFile(path);
      if (!packed.has(language)) {
        const own = textsOf(folder, language, (warning) => this.warn(warning));
        packed.set(language, packsOf(own, textsOf(folder, 'en')));
      }
      return `export default ${JSON.stringify(packed.get(language)![pack])};`;
    },
  };
}
