import { api, ask, insist, type Schema } from '../api';
import { download } from '../download';
import type { Table } from './editions';

export interface Limits {
  /** The least and the most. */
  numbers: Record<string, number[]>;
  words: Record<string, string[]>;
}

let limits: Promise<Record<string, Limits>> | undefined;

/** They are asked for once, or again after a failure. */
export async function limitsOf(game: string): Promise<Limits> {
  limits ??= insist((signal) => ask(api.GET('/api/workshop/limits', { signal }))).catch((error) => {
    limits = undefined;
    throw error;
  });
  return (await limits)[game];
}

export function verdictOn(edition: Table): Promise<Schema['DraftVerdict']> {
  return ask(api.POST('/api/workshop/check', { body: { edition } }));
}

/** The bytes go as they are: the engine knows how people save files. */
export async function readEdition(file: Blob): Promise<Table> {
  const headers = { 'Content-Type': 'application/octet-stream' };
  const asking = api.POST('/api/workshop/read', { body: '', bodySerializer: () => file, headers });
  return (await ask(asking)).edition as Table;
}

/** A name that every file system takes, whatever the edition is called. */
export function fileStem({ game, name }: Table): string {
  const words = name.normalize('NFC').match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...['ulov', game, ...words].join('-').toLowerCase()].slice(0, 50).join('');
}

export async function exportEdition(edition: Table): Promise<void> {
  const { text } = await ask(api.POST('/api/workshop/write', { body: { edition } }));
  download(`${fileStem(edition)}.toml`, new Blob([text], { type: 'application/toml' }));
}
