/** Which ids are one child's. A child who began on two devices has two, and her facts stay under each. */
import * as v from 'valibot';
import { FactKind, type KindOptions } from '../facts/kinds';
import { childOf, GONE } from '../facts/sheets';
import { factsVersion, sheetAt, sheetNames } from '../facts/store.svelte';
import { randomId } from '../id';
import type { Checked } from '../schemas';

const FAMILY = [''];

/** Each key is two ids, with a space between them. */
export const SAME = new FactKind('same', v.unknown());
const DELETED = new FactKind(GONE, v.unknown());

export const newProfileId = (): string => randomId().slice(0, 16);
export const placeOf = (id: string): string => `child/${id}/`;

/** Reactive. */
export const goneIds = (): string[] => [...(sheetAt(GONE)?.keys() ?? [])];

/** All the ids that these pairs join, for each id in them. */
export function groupsOf(pairs: Iterable<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const pair of pairs) {
    const group = [...new Set(pair.split(' ').flatMap((id) => groups.get(id) ?? id))].sort();
    for (const id of group) groups.set(id, group);
  }
  return groups;
}

let known: { version: number; ids: Map<string, string[]> } | undefined;

/** For each id that has any fact, all of that child's that have. Reactive. */
export function livingIds(): ReadonlyMap<string, string[]> {
  if (known?.version !== factsVersion()) {
    const living = new Set(sheetNames().flatMap((name) => childOf(name) ?? []));
    const groups = groupsOf(SAME.all(FAMILY).keys());
    const hers = (id: string) => (groups.get(id) ?? [id]).filter((each) => living.has(each));
    known = { version: factsVersion(), ids: new Map([...living].map((id) => [id, hers(id)])) };
  }
  return known.ids;
}

/** Those whose facts this device has not seen are among them. */
export const everyIdOf = (id: string): string[] => groupsOf(SAME.all(FAMILY).keys()).get(id) ?? [id];

export function noteSame(one: string, other: string): boolean {
  return SAME.note(FAMILY, [one, other].sort().join(' '), 1, 1);
}

/** For good: no copy of her facts is taken in again under these ids. */
export function deleteChild(id: string): void {
  for (const each of everyIdOf(id)) DELETED.note(FAMILY, each, 1, 1);
}

export const placesOf = (child: string): string[] => (livingIds().get(child) ?? []).map(placeOf);

/** One kind of thing that a child gathers. Its key names what happened, so that noting it again changes nothing. */
export interface ChildFacts<T> {
  readonly kind: FactKind<T>;
  /** The lowest rank, or the oldest, comes first. Reactive. */
  of(child: string): ReadonlyMap<string, T>;
  /** Reactive. */
  get(child: string, key: string): T | undefined;
  /** The greater rank stays. With none, the later does. Nothing is noted for a child who has been deleted. */
  note(child: string, key: string, value: T, rank?: number): void;
}

export function childFacts<T>(name: string, schema: Checked<T>, options?: KindOptions): ChildFacts<T> {
  const kind = new FactKind(name, schema, options);
  return {
    kind,
    of: (child) => kind.all(placesOf(child)),
    get: (child, key) => kind.get(placesOf(child), key),
    note: (child, key, value, rank) =>
      void (livingIds().has(child) && kind.note(placesOf(child), key, value, rank)),
  };
}
