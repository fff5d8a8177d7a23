import { download } from '$shared/download';

const LONGEST_NAME = 9;

/** A name that every file system takes, whatever the players call themselves. */
export function fileNameOf(game: string, names: readonly string[]): string {
  const plain = names.map((name) => [...name.normalize('NFC').replace(/[^\p{L}\p{N}]/gu, '')]);
  const parts = plain.map((letters) => letters.slice(0, LONGEST_NAME).join('')).filter(Boolean);
  return `${['ulov', game, ...parts].join('-')}.json`;
}

export function saveFile(name: string, record: object): void {
  download(name, new Blob([`${JSON.stringify(record, null, 1)}\n`], { type: 'application/json' }));
}
