import { randomId } from '../id';
import { distinctName } from '../names';
import { stored } from '../storage';

const LONGEST_NAME = 60;

/** An edition in the shape of its file. Each game's editor knows the rest of its keys. */
export interface Table {
  game: string;
  name: string;
  [key: string]: unknown;
}

/** A version that the engine has accepted. */
export interface Accepted {
  table: Table;
  mostPlayers: number;
}

export interface OwnEdition {
  id: string;
  /** As it was last edited, faults and all. */
  draft: Table;
  /** What is played. Null until the first save. */
  saved: Accepted | null;
}

function isTable(data: unknown): data is Table {
  const table = data as Partial<Table> | null | undefined;
  return typeof table?.game === 'string' && typeof table.name === 'string';
}

function isOwnEdition({ id, draft, saved }: OwnEdition): boolean {
  const isAccepted = saved === null || (isTable(saved.table) && Number.isInteger(saved.mostPlayers));
  return typeof id === 'string' && isTable(draft) && isAccepted;
}

const shelf = stored<OwnEdition[]>('editions', {
  version: 1,
  fresh: () => [],
  parse: (data) => (Array.isArray(data) && data.every(isOwnEdition) ? data : undefined),
});

/** The last one edited comes first. */
export const ownEditions = (): OwnEdition[] => shelf.read();

export const ownEdition = (id: string | undefined) => ownEditions().find((own) => own.id === id);

/** False if the browser could not keep it. */
export function keepEdition(edition: OwnEdition): boolean {
  return shelf.update((all) => [edition, ...all.filter(({ id }) => id !== edition.id)]);
}

/** It gets a number if another has its name. */
export function addEdition(draft: Table, saved: Accepted | null = null): OwnEdition {
  const name = distinctName(
    draft.name,
    ownEditions().map((other) => other.draft.name),
    LONGEST_NAME,
  );
  const id = `own-${randomId().slice(0, 12)}`;
  const edition = {
    id,
    draft: { ...draft, name },
    saved: saved && { ...saved, table: { ...saved.table, name } },
  };
  keepEdition(edition);
  return edition;
}

export function deleteEdition(id: string): void {
  shelf.update((all) => all.filter((edition) => edition.id !== id));
}

export function hasUnsavedChanges({ draft, saved }: Omit<OwnEdition, 'id'>): boolean {
  return JSON.stringify(draft) !== JSON.stringify(saved?.table);
}
