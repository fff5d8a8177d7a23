import { FluentBundle, FluentResource } from '@fluent/bundle';
import PACKS from 'virtual:texts';
import type { Language } from './languages';

/** Gives the bundle that words a text: the language's own, or else the English one, with its own plurals. */
export type Bundles = (id: string) => FluentBundle | undefined;

export const hasOwnTexts = (screen: string): boolean => screen in PACKS.en;

async function fetchPacks(language: Language, names: string[]) {
  const packs = await Promise.all(names.map(async (name) => (await PACKS[language][name]()).default));
  return {
    resources: packs.map(({ source }) => new FluentResource(source)),
    hasGaps: packs.some(({ hasGaps }) => hasGaps),
  };
}

/** Of two texts with one id, the earlier stands. */
function bundleOf(language: Language, resources: FluentResource[]): FluentBundle {
  // Languages run left to right here, and some voices stumble over isolation marks.
  const bundle = new FluentBundle([language, 'en'], { useIsolating: false });
  for (const resource of resources) bundle.addResource(resource);
  return bundle;
}

/** With no `screens`, they have only the start page's texts. English is fetched only to fill a gap. */
export async function loadBundles(language: Language, screens: string[]): Promise<Bundles> {
  const names = screens.length > 0 ? ['first', 'later', ...screens.filter(hasOwnTexts)] : ['first'];
  const { resources, hasGaps } = await fetchPacks(language, names);
  const lent = hasGaps ? (await fetchPacks('en', names)).resources : [];
  const translated = new Set(resources.flatMap(({ body }) => body.map(({ id }) => id)));
  // A translated text may quote one that is not.
  const [own, english] = [bundleOf(language, [...resources, ...lent]), bundleOf('en', lent)];
  return (id) => (translated.has(id) ? own : english.hasMessage(id) ? english : undefined);
}
