import { api, ask, askedOnce, carrying, type Schema } from '../api';
import { download, fileStem } from '../download';
import type { Table } from './editions';

const limits = askedOnce((signal) => ask(api.GET('/api/workshop/limits', { signal })));
export type Limits = Awaited<ReturnType<typeof limits>>[string];
export const limitsOf = async (game: string): Promise<Limits> => (await limits())[game];

export function verdictOn(edition: Table): Promise<Schema['DraftVerdict']> {
  return ask(api.POST('/api/workshop/check', { body: { edition } }));
}

/** The bytes go as they are: the engine knows how people save files. */
export async function readEdition(file: Blob): Promise<Table> {
  return (await ask(api.POST('/api/workshop/read', carrying(file)))).edition as Table;
}

export async function exportEdition(edition: Table): Promise<void> {
  const { text } = await ask(api.POST('/api/workshop/write', { body: { edition } }));
  download(`${fileStem(edition.game, edition.name)}.toml`, new Blob([text], { type: 'application/toml' }));
}
