import * as v from 'valibot';
import { FactKind } from '../facts/kinds';
import type { Sheets } from '../facts/sheets';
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

const FAMILY = [''];

/**
 * Under `ID/LINE`, an edition as one page left it. A page that goes on from another's version ends that line, by a
 * `null` of the next rank. So if both have edited it apart, both lines live on, and neither's work is lost.
 */
const VERSIONS = new FactKind('editions', v.nullable(v.omit(OWN_EDITION, ['id'])), { isMany: true });
let ownLine = randomId().slice(0, 8);

/** The last one edited comes first. Of two lines of one edition, the earlier shows as an edition of its own. */
function living(): { key: string; edition: OwnEdition }[] {
  const ids = new Set<string>();
  return [...VERSIONS.all(FAMILY)].reverse().flatMap(([key, version]) => {
    const [first, line] = key.split('/');
    if (!version) return [];
    let id = first;
    for (let count = 1; ids.has(id); count++) id = `${first.slice(0, 16)}-${line}-${count}`;
    ids.add(id);
    return [{ key, edition: { id, ...version } }];
  });
}

const rankOf = (key: string) => VERSIONS.fact(FAMILY, key)?.[0] ?? 0;
const keyOf = (id: string) => living().find(({ edition }) => edition.id === id)?.key;
const end = (key: string) => VERSIONS.note(FAMILY, key, null, rankOf(key) + 1);

/** Reactive. */
export const ownEditions = (): OwnEdition[] => living().map(({ edition }) => edition);

export const ownEdition = (id: string | undefined) => ownEditions().find((own) => own.id === id);

/** False if the browser could not keep it. */
export function keepEdition({ id, ...version }: OwnEdition): boolean {
  const before = keyOf(id);
  // This page's line may be living on as an edition of its own.
  if (before !== `${id}/${ownLine}` && VERSIONS.get(FAMILY, `${id}/${ownLine}`))
    ownLine = randomId().slice(0, 8);
  const key = `${id}/${ownLine}`;
  // It outranks the end that another page may give to the version before it, and comes first in the list.
  const rank = Math.max(
    Date.now(),
    ...[key, ...living().map((each) => each.key)].map((each) => rankOf(each) + 2),
  );
  const isKept = VERSIONS.note(FAMILY, key, version, rank);
  if (isKept && before && before !== key) end(before);
  return isKept;
}

/** Those that an earlier release kept. Two browsers' copies of one are one. */
export const addOldEditions = (editions: OwnEdition[]): boolean =>
  editions
    .map(({ id, ...version }, at) => VERSIONS.note(FAMILY, `${id}/old`, version, 2 * (editions.length - at)))
    .every(Boolean);

/** Those that another copy of the family has. One that `isDeleted` here does not come back with its facts. */
export function editionsIn(sheets: Sheets): { edition: OwnEdition; isDeleted: boolean }[] {
  const here = new Set(ownEditions().map(({ id }) => id));
  return [...sheets]
    .flatMap(([name, sheet]) => (name.startsWith('editions/') ? [...sheet] : []))
    .flatMap(([key, [rank, version]]) => {
      const { success, output } = v.safeParse(OWN_EDITION, { ...(version as object), id: key.split('/')[0] });
      return success ? [{ edition: output, isDeleted: rankOf(key) > rank && !here.has(output.id) }] : [];
    });
}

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

export function deleteEdition(id: string): void {
  const key = keyOf(id);
  if (key) end(key);
}

export function hasUnsavedChanges({ draft, saved }: Omit<OwnEdition, 'id'>): boolean {
  return JSON.stringify(draft) !== JSON.stringify(saved?.table);
}
