import { catalog } from '$shared/catalog';
import { kitName, usualPaper } from '$shared/paper';
import { settings } from '$shared/settings.svelte';
import { LANGUAGES, pickLanguage } from '$shared/text/languages';
import { tell } from './protocol';

const KITS = ['small', 'kit'] as const;

/** All the kits weigh nearly as much as the app, so it keeps those that the print dialog offers first. */
async function keepUsualKits(worker: ServiceWorker): Promise<void> {
  const usual = { language: pickLanguage(settings.language, navigator.languages), paper: usualPaper() };
  const seconds = [undefined, ...LANGUAGES.filter((each) => each !== usual.language)];
  const names = (await catalog()).flatMap(({ game, editions }) => [
    ...editions.flatMap(({ name }) => KITS.map((booklet) => kitName(name, { ...usual, game, booklet }))),
    ...seconds.map((second_language) =>
      kitName('classic', { ...usual, game, booklet: 'worksheet', second_language }),
    ),
  ]);
  await tell(worker, names);
}

/** Resolves after the first try. It tries again in each new language, and whenever the network is back. */
export function keepKits(worker: ServiceWorker): Promise<void> {
  addEventListener('online', () => void keepUsualKits(worker));
  return new Promise((resolve) => {
    $effect.root(() => {
      $effect(() => resolve(keepUsualKits(worker)));
    });
  });
}
