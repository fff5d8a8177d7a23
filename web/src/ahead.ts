/** An app that opens on a kept table or a link's sketch draws that first, and only then starts its engine. */
import TEXTS from 'virtual:texts';
import { preload } from '$shared/art.svelte';
import { envelopeIn, unseal } from '$shared/envelope';
import { isOldBrowser } from '$shared/old';
import { route } from '$shared/route.svelte';
import { settings } from '$shared/settings.svelte';
import { pickLanguage } from '$shared/text/languages';
import { faceOf, GAMES } from './games';
import { keptTable } from './offline/kept-tables';
import { GAME_LINK } from './post/link';
import { screenAt } from './routes';

/** Once its files are here, a table that has not come by then is not coming. */
const DRAWN_WITHIN_MS = 700;

function tableAhead(): { game?: string; screen?: () => Promise<unknown> } {
  const [name, place = ''] = [screenAt(route()), route()[1]];
  if (name === 'room')
    return { game: keptTable(place)?.shown.game, screen: () => import('./room/RoomScreen.svelte') };
  const link = name === 'post' && unseal(GAME_LINK, envelopeIn(place) ?? '');
  if (typeof link !== 'object' || !link.contents.sketch) return {};
  return { game: link.contents.game, screen: () => import('./post/LinkScreen.svelte') };
}

function drawn(fetched: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => document.querySelector('[data-room], [data-sketch]') && end());
    function end(): void {
      watcher.disconnect();
      resolve();
    }
    watcher.observe(document.body, { childList: true, subtree: true });
    void fetched.then(() => setTimeout(end, DRAWN_WITHIN_MS));
  });
}

/** Left alone, the page would ask for a table's files in three rounds, each behind the engine's far larger ones. */
export async function tableFirst(): Promise<void> {
  const { game = '', screen } = tableAhead();
  // An old browser may run no more of the page until it has its stand-ins.
  if (!screen || !GAMES.includes(game) || isOldBrowser()) return;
  const language = pickLanguage(settings.language, navigator.languages);
  const texts = TEXTS[language].later();
  const font = document.fonts.load('1em Nunito');
  const fetched = Promise.allSettled([screen(), faceOf(game).load(), preload(game), texts, font]);
  // A browser takes long over its first number in a language, and has nothing else to do until the files come.
  setTimeout(() => new Intl.NumberFormat(language));
  await drawn(fetched);
}
