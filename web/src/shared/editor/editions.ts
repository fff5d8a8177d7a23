import * as v from 'valibot';
import type { Sheets } from '../facts/sheets';
import { Versions } from '../facts/versions';
import { randomId } from '../id';
import { distinctName } from '../names';
import { INTEGER } from '../schemas';

const LONGEST_NAME = 60;

/** An edition in the shape of its file. Each game's editor knows the rest of its keys. */
export interface Table {
  game: string;
  name: string;
  /** Those that differ from ours. */
  rulings?: Record<string, string>;
  [key: string]: unknown;
}

const NAMED = v.object({ game: v.string(), name: v.string() });
/** It is only checked, since parsing would reorder its keys, and tables are compared as JSON. */
const TABLE = v.custom<Table>((table) => v.is(NAMED, table));

/** A version that the engine has accepted. */
const ACCEPTED = v.object({ table: TABLE, mostPlayers: INTEGER });

export const OWN_EDITION = v.object({
  id: v.string(),
  /** As it was last edited, faults and all. */
  draft: TABLE,
  /** What is played. Null until the first save. */
  saved: v.nullable(ACCEPTED),
});

export type Accepted = v.InferOutput<typeof ACCEPTED>;
export type OwnEdition = v.InferOutput<typeof OWN_EDITION>;

const VERSIONS = new Versions('editions', v.omit(OWN_EDITION, ['id']));

/** The last one edited comes first. Reactive. */
export const ownEditions = (): OwnEdition[] => VERSIONS.all();

export const ownEdition = (id: string | undefined) => ownEditions().find((own) => own.id === id);

/** False if the browser could not keep it. */
export const keepEdition = ({ id, ...version }: OwnEdition): boolean => VERSIONS.keep(id, version);

/** Those that an earlier release kept. Two browsers' copies of one are one. */
export const addOldEditions = (editions: OwnEdition[]): boolean =>
  editions
    .map(({ id, ...version }, at) => VERSIONS.note(`${id}/old`, version, 2 * (editions.length - at)))
    .every(Boolean);

/** Those that another copy of the family has. */
export const editionsIn = (sheets: Sheets): { edition: OwnEdition; isDeleted: boolean }[] =>
  VERSIONS.in(sheets).map(({ id, version, isDeleted }) => ({ edition: { id, ...version }, isDeleted }));

export const idFrom = (key: string): string => `own-${key.slice(0, 12)}`;

/** It gets a number if another has its name. */
export function addEdition(draft: Table, saved: Accepted | null = null, key = randomId()): OwnEdition {
  const name = distinctName(
    draft.name,
    ownEditions().map((other) => other.draft.name),
    LONGEST_NAME,
  );
  const id = idFrom(key);
  const edition = {
    id,
    draft: { ...draft, name },
    saved: saved && { ...saved, table: { ...saved.table, name } },
  };
  keepEdition(edition);
  return edition;
}

export const deleteEdition = (id: string): void => VERSIONS.delete(id);

export function hasUnsavedChanges({ draft, saved }: Omit<OwnEdition, 'id'>): boolean {
  return JSON.stringify(draft) !== JSON.stringify(saved?.table);
}
