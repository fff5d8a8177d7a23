/** Reads `locales/`, in which each folder is a language. `ulov/wording/languages.py` goes by the same rules. */
import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FluentResource } from '@fluent/bundle';

export const LOCALES = fileURLToPath(new URL('../../locales/', import.meta.url));

const CODE = /^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/;

export interface Text {
  /** The file's name, without its folder and ending. */
  file: string;
  source: string;
}

const read = (path: string) => readFileSync(path, 'utf8').replace(/^\uFEFF/, '');

/** English comes first. */
export function languagesIn(folder: string): string[] {
  const codes = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && CODE.test(entry.name))
    .map((entry) => entry.name);
  return ['en', ...codes.filter((code) => code !== 'en').sort()];
}

export function factsOf(folder: string, language: string): { name: string; spellings: string[] } {
  const path = join(folder, language, 'language.json');
  const known = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  try {
    const given: { name?: string; spellings?: string[] } = existsSync(path) ? JSON.parse(read(path)) : {};
    if (!Array.isArray(given.spellings ?? []))
      throw new TypeError('"spellings" must be a list, such as ["slovak", "slk"].');
    return {
      name: given.name ?? known[0].toUpperCase() + known.slice(1),
      spellings: (given.spellings ?? []).map((spelling) => spelling.toLowerCase()),
    };
  } catch (cause) {
    throw new Error(`${path} cannot be read: ${cause}`, { cause });
  }
}

export const filesOf = (folder: string, language: string): string[] =>
  readdirSync(join(folder, language), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ftl'))
    .map((path) => join(folder, language, path))
    .sort();

/** By their ids, without comments. One that is not Fluent is left out, as if nobody had translated it. */
export function textsOf(
  folder: string,
  language: string,
  warn?: (warning: string) => void,
): Map<string, Text> {
  const texts = new Map<string, Text>();
  for (const path of filesOf(folder, language)) {
    if (!isUtf8(readFileSync(path))) {
      warn?.(`${path}: English stands in for this file until it is saved in UTF-8.`);
      continue;
    }
    // A text begins with its id at the start of a line.
    const sources = read(path)
      .replace(/^#.*$/gm, '')
      .split(/\s*^(?=[a-z-])/m);
    for (const source of sources.filter((source) => source.trim())) {
      const [entry] = new FluentResource(source).body;
      if (entry?.value) texts.set(entry.id, { file: basename(path, '.ftl'), source });
      else warn?.(`${path}: this is not Fluent, so English stands in for it: ${source.split('\n')[0]}`);
    }
  }
  return texts;
}
