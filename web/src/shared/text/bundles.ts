import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Language } from './languages';

/** Each language is two downloads: what the start page needs, and the rest. */
const FIRST = { en: () => import('./en'), uk: () => import('./uk'), ru: () => import('./ru') };
const LATER = {
  en: () => import('./en-later'),
  uk: () => import('./uk-later'),
  ru: () => import('./ru-later'),
};

export async function loadBundle(language: Language, isWhole: boolean): Promise<FluentBundle> {
  const [first, later] = await Promise.all([FIRST[language](), isWhole ? LATER[language]() : null]);
  const files = { ...first.default, ...later?.default };
  // All three languages run left to right, and some voices stumble over isolation marks.
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const [path, source] of Object.entries(files)) {
    for (const error of bundle.addResource(new FluentResource(source))) {
      console.error(`${path}: ${error.message}`);
    }
  }
  return bundle;
}
