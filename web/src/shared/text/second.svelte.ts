/** A projector may show a second language under the first. `Both.svelte` draws a text in the two. */
import { loadBundles } from './bundles';
import { languageOf, type Language } from './languages';
import { language, t, wordIn, type Params, type Wording } from './text.svelte';

let second = $state.raw<Wording>();

/** For as long as the calling component lives. Until its texts have come, the first language stands alone. */
export function showSecondLanguage(wanted: () => string | null | undefined): void {
  const chosen = $derived(languageOf(wanted() ?? ''));
  $effect(() => {
    if (!chosen) return;
    let isWanted = true;
    const load = () =>
      loadBundles(chosen, ['']).then(
        (bundles) => isWanted && (second = { language: chosen, bundles }),
        () => undefined,
      );
    void load();
    addEventListener('online', load);
    return () => {
      removeEventListener('online', load);
      isWanted = false;
      second = undefined;
    };
  });
}

/** Nothing where it would only repeat the first language, as with a number or a text that the teacher typed. */
export function inSecond(id: string, params?: Params): { lang: Language; text: string } | undefined {
  if (!second || second.language === language() || !second.bundles?.(id)) return undefined;
  const text = wordIn(second, id, params);
  return /\p{L}/u.test(text) && text !== t(id, params) ? { lang: second.language, text } : undefined;
}
