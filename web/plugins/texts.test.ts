import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { factsOf, languagesIn, LOCALES, textsOf } from './locales.ts';
import { apology } from './old-browsers.ts';
import { packsOf } from './texts.ts';

const folder = mkdtempSync(join(tmpdir(), 'ulov-locales-'));
for (const language of ['en', 'uk'])
  cpSync(join(LOCALES, language), join(folder, language), { recursive: true });
cpSync(join(LOCALES, '../tests/data/locales'), folder, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

/** The page's own module, given what the plugin makes of `folder`. */
async function pageIn(language: string, screens: string[]) {
  const fetched = new Set<string>();
  const loaders = (code: string) =>
    Object.entries(packsOf(textsOf(folder, code), textsOf(folder, 'en'))).map(([name, pack]) => [
      name,
      async () => (fetched.add(`${code}/${name}`), { default: pack }),
    ]);
  const packs = languagesIn(folder).map((code) => [code, Object.fromEntries(loaders(code))]);
  vi.resetModules();
  vi.doMock('virtual:texts', () => ({ default: Object.fromEntries(packs) }));
  const { loadBundles } = await import('../src/shared/text/bundles.ts');
  const bundles = await loadBundles(language as 'en', screens);
  const say = (id: string) => bundles(id)!.formatPattern(bundles(id)!.getMessage(id)!.value!);
  return { bundles, say, fetched };
}

test('a folder is a language, and need not even name itself', () => {
  expect(languagesIn(folder)).toEqual(['en', 'sk', 'uk']);
  expect(factsOf(folder, 'sk')).toEqual({ name: 'Slovenčina', spellings: ['slovak', 'slk'] });
  expect(apology(folder).match(/lang="\w+"/g)).toEqual(['lang="en"', 'lang="uk"']);
});

test('English stands in for a text that is missing or is not Fluent, in every pack', async () => {
  const { say, bundles } = await pageIn('sk', ['aquarium', 'family', 'voyage']);
  expect(['game-name-jelly', 'game-name-ice', 'common-close', 'common-back'].map(say)).toEqual([
    'Lov na medúzy',
    'Ice Fishing',
    'Close',
    'Späť na Ice Fishing',
  ]);
  const ids = [...textsOf(folder, 'en')].filter(([, { file }]) =>
    /^(lab|aquarium|family|voyage)$/.test(file),
  );
  expect(new Set(ids.map(([id]) => bundles(id)?.locales[0]))).toEqual(new Set(['en']));
});

test('the build names a file that is not in UTF-8, and a text that is not Fluent', () => {
  const warn = vi.fn();
  textsOf(folder, 'sk', warn);
  expect(warn.mock.calls).toEqual([
    [expect.stringMatching(/ansi\.ftl.*UTF-8/)],
    [expect.stringMatching(/some\.ftl.*common-close/)],
  ]);
});

test('only a language with gaps fetches English', async () => {
  expect([...(await pageIn('uk', [])).fetched]).toEqual(['uk/first']);
  expect([...(await pageIn('sk', [])).fetched]).toEqual(['sk/first', 'en/first']);
});
