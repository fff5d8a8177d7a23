/** Handing a link to whatever this device sends messages with. */
import { copyText } from '$shared/copy';
import { download } from '$shared/download';
import { t } from '$shared/text';
import { notify } from '$shared/ui';

/** Some messengers cut a longer link. */
export const LONGEST_LINK = 2000;

export type Sending = 'sent' | 'cancelled' | 'impossible';

const fileOf = (link: string) => new File([`${link}\n`], 'Ulov.txt', { type: 'text/plain' });

export function saveLink(link: string): void {
  const file = fileOf(link);
  download(file.name, file);
}

/** By the share sheet, or else the clipboard. One that is too long goes as a file. Call it inside a tap. */
export async function sendLink(link: string): Promise<Sending> {
  const isLong = link.length >= LONGEST_LINK;
  // As text, since a share sheet takes only an address on the web for a `url`.
  const shared = isLong ? { files: [fileOf(link)] } : { text: link };
  try {
    await navigator.share(shared);
    return 'sent';
  } catch (error) {
    // A second tap, while the sheet is open, is an invalid state.
    if (error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name))
      return 'cancelled';
  }
  if (isLong) saveLink(link);
  else if (!(await copyText(link))) return 'impossible';
  notify(t(isLong ? 'link-file-saved' : 'link-copied'), 'common/letter');
  return 'sent';
}
