/** The sheets of facts that this browser keeps, each under `ulov.facts.NAME`. */
/* eslint-disable svelte/prefer-svelte-reactivity -- Its maps are filled while components are drawn. */
import * as v from 'valibot';
import { ifSound, tableOf } from '../schemas';
import { eraseStored, stored, storedKeys, type Stored } from '../storage';
import { addsTo, FACT, GONE, isErased, joined, SHEET_NAME } from './sheets';
import type { Fact, Sheet, Sheets } from './sheets';

const PREFIX = 'facts.';

const SAVED = v.object({
  facts: tableOf(ifSound(FACT)),
  /** The table's mark for these very facts. A change takes it away, which is how the table comes to hear of it. */
  mark: v.optional(v.string()),
});

type Saved = v.InferOutput<typeof SAVED>;

interface Held {
  sheet: Sheet;
  mark?: string;
}

const saves = new Map<string, Stored<Saved>>();
/** A sheet is read when it is first wanted, which may be while a component is drawn. So these are not state. */
let held: Map<string, Held | undefined> | undefined;
let changes = 0;
let seen = $state(0);
const listeners = new Set<() => void>();

const isSheet = (key: string) => key.startsWith(PREFIX) && SHEET_NAME.test(key.slice(PREFIX.length));

function index(): Map<string, Held | undefined> {
  return (held ??= new Map(
    storedKeys()
      .filter(isSheet)
      .map((key) => [key.slice(PREFIX.length), undefined]),
  ));
}

function saveOf(name: string): Stored<Saved> {
  if (!saves.has(name))
    saves.set(name, stored(PREFIX + name, { version: 1, schema: SAVED, fresh: () => ({ facts: {} }) }));
  return saves.get(name)!;
}

const sheetIn = ({ facts }: Saved): Sheet =>
  new Map(Object.entries(facts).filter((pair): pair is [string, v.InferOutput<typeof FACT>] => !!pair[1]));

function read(name: string): Held | undefined {
  if (index().has(name) && !index().get(name)) {
    const saved = saveOf(name).read();
    index().set(name, { sheet: sheetIn(saved), mark: saved.mark });
  }
  return index().get(name);
}

function tell(): void {
  seen = ++changes;
  listeners.forEach((listener) => listener());
}

globalThis.addEventListener?.('storage', ({ key, newValue }) => {
  const name = key?.replace('ulov.', '');
  if (name === undefined) held = undefined;
  else if (!isSheet(name)) return;
  else if (newValue === null) index().delete(name.slice(PREFIX.length));
  else index().set(name.slice(PREFIX.length), undefined);
  // After `stored` has put back any change of this tab's that the other's crossed.
  setTimeout(() => {
    if (name && index().has(name.slice(PREFIX.length))) index().set(name.slice(PREFIX.length), undefined);
    eraseGone();
    tell();
  });
});

function eraseGone(): void {
  const gone = read(GONE)?.sheet;
  if (!gone) return;
  for (const name of index().keys()) if (isErased(name, gone)) index().delete(name);
  eraseStored((key) => key.startsWith(`${PREFIX}child/`) && gone.has(key.split('/')[1]));
}

/** Reactive. */
export function sheetNames(): string[] {
  void seen;
  return [...index().keys()];
}

/** It is the same object for as long as it has the same facts. Reactive. */
export function sheetAt(name: string): Sheet | undefined {
  void seen;
  return read(name)?.sheet;
}

export const markOf = (name: string): string | undefined => read(name)?.mark;

/** A number that changes with any fact. Reactive. */
export const factsVersion = (): number => (void seen, changes);

/** In this tab or another. */
export const onFactsChange = (listener: () => void): void => void listeners.add(listener);

function join(name: string, sheet: Sheet, mark: string | undefined): boolean {
  const isSaved = saveOf(name).update((saved) => {
    const own = sheetIn(saved);
    const facts = Object.fromEntries(joined(own, sheet)) as Record<string, [...Fact]>;
    if (mark !== undefined) return { facts, mark: addsTo(sheet, own) ? undefined : mark };
    return { facts, mark: addsTo(own, sheet) ? undefined : saved.mark };
  });
  index().set(name, undefined);
  return isSaved;
}

/**
 * Joins these sheets to the browser's. With `marks`, they are just as the family's table has them. False if the
 * browser would not save them all, and then they last until the page closes.
 */
export function takeIn(sheets: Sheets, marks?: Readonly<Record<string, string>>): boolean {
  let [isSaved, isChanged] = [true, false];
  for (const name of [GONE, ...[...sheets.keys()].filter((each) => each !== GONE)]) {
    const sheet = sheets.get(name);
    if (!sheet || isErased(name, read(GONE)?.sheet)) continue;
    const isNews = addsTo(read(name)?.sheet, sheet);
    if (isNews || (marks && index().has(name))) isSaved = join(name, sheet, marks?.[name]) && isSaved;
    if (isNews && name === GONE) eraseGone();
    isChanged ||= isNews;
  }
  if (isChanged) tell();
  return isSaved;
}
