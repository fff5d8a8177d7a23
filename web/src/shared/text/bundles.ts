import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Language } from './languages';

/** A module for each language makes its texts one download, fetched only when it is wanted. */
const SOURCES = { en: () => import('./en'), uk: () => import('./uk'), ru: () => import('./ru') };

export async function loadBundle(language: Language): Promise<FluentBundle> {
  const { default: files } = await SOURCES[language]();
  // All three languages run left to right, and some voices stumble over isolation marks.
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const [path, source] of Object.entries(files)) {
    for (const error of bundle.addResource(new FluentResource(source))) {
      console.error(`${path}: ${error.message}`);
    }
  }
  return bundle;
}
