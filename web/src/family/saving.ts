import { ApiError } from '$shared/api';
import { download } from '$shared/download';
import { profileName, profiles, type Profile } from '$shared/profiles';
import { fileNameOf } from '$shared/saves/record';
import { t } from '$shared/text';
import { notify } from '$shared/ui';
import { fileOf } from './file';
import { waitingGames } from './waiting';

/** The children are the browser's own, so they are saved even while the games cannot be reached. */
export async function familyText(only?: Profile): Promise<{ text: string; hasGames: boolean }> {
  const games = await waitingGames(only?.id).catch((error) =>
    error instanceof ApiError ? null : Promise.reject(error),
  );
  return { text: fileOf(games ?? [], only?.id), hasGames: games !== null };
}

export async function saveFamily(only?: Profile): Promise<void> {
  const name = fileNameOf('family', (only ? [only] : profiles().slice(0, 4)).map(profileName));
  const { text, hasGames } = await familyText(only);
  download(name, new Blob([text], { type: 'application/json' }));
  notify(t(hasGames ? 'family-saved' : 'family-saved-no-games', { file: name }), 'common/icon-save');
}
