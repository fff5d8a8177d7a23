import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Language } from './languages';

/** Each language is two downloads, what the start page needs and the rest, and one more for a screen in `OWN`. */
const FIRST = { en: () => import('./en'), uk: () => import('./uk'), ru: () => import('./ru') };
const LATER = {
  en: () => import('./en-later'),
  uk: () => import('./uk-later'),
  ru: () => import('./ru-later'),
};

const LOCALES = '../../../../locales';
const OWN = import.meta.glob<string>('../../../../locales/*/{aquarium,family,voyage}.ftl', {
  query: '?raw',
  import: 'default',
});

export const hasOwnTexts = (screen: string): boolean => `${LOCALES}/en/${screen}.ftl` in OWN;

/** With no `screens`, it has only the start page's texts. */
export async function loadBundle(language: Language, screens: string[]): Promise<FluentBundle> {
  const paths = screens.filter(hasOwnTexts).map((screen) => `${LOCALES}/${language}/${screen}.ftl`);
  const [first, later, own] = await Promise.all([
    FIRST[language](),
    screens.length > 0 ? LATER[language]() : null,
    Promise.all(paths.map(async (path) => [path, await OWN[path]()] as const)),
  ]);
  const files = { ...first.default, ...later?.default, ...Object.fromEntries(own) };
  // All three languages run left to right, and some voices stumble over isolation marks.
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const [path, source] of Object.entries(files)) {
    for (const error of bundle.addResource(new FluentResource(source))) {
      console.error(`${path}: ${error.message}`);
    }
  }
  return bundle;
}
