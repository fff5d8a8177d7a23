/** Bringing this browser and the family's table into step. Nothing is remembered between requests but the marks. */
import type { Schema } from '../api';
import type { Fact, Sheet, Sheets } from './sheets';
import { markOf, sheetAt, sheetNames, takeIn } from './store.svelte';

/** Of the 10,000 JSON values that a request may have, a mark takes one and a fact three. */
const MOST_VALUES = 9500;
const MOST_LETTERS = 1_000_000;

type Sent = Schema['Offered']['sheets'];

export type Exchange = (offered: Schema['Offered']) => Promise<Schema['Differences']>;

const unsent = () => sheetNames().filter((name) => !markOf(name) && sheetAt(name)?.size);

/** Whether the table may lack something. */
export const isAhead = (): boolean => unsent().length > 0;

const written = (sheet: Sheet): Sent[string] =>
  Object.fromEntries([...sheet].map(([key, [rank, value]]) => [key, { rank, text: JSON.stringify(value) }]));

function factIn({ rank, text }: Schema['Fact']): Fact {
  try {
    return [rank, JSON.parse(text)];
  } catch {
    return [rank, null];
  }
}

export function sheetsIn({ sheets }: Schema['Differences']): Sheets {
  const read = (facts: Sent[string]) =>
    new Map(Object.entries(facts).map(([key, fact]) => [key, factIn(fact)]));
  return new Map(Object.entries(sheets).map(([name, facts]) => [name, read(facts)]));
}

function offer(names: string[]): Schema['Offered'] {
  const marks = Object.fromEntries(
    sheetNames().flatMap((name) => (markOf(name) ? [[name, markOf(name)!]] : [])),
  );
  const sheets: Sent = {};
  let [values, letters] = [Object.keys(marks).length, 0];
  for (const name of names) {
    values += 1 + 3 * sheetAt(name)!.size;
    if (letters > 0 && (values > MOST_VALUES || letters > MOST_LETTERS)) break;
    sheets[name] = written(sheetAt(name)!);
    letters += JSON.stringify(sheets[name]).length;
  }
  return { sheets, marks };
}

/** Each sheet is offered once. One that changes meanwhile waits for the next call. */
export async function sync(exchange: Exchange): Promise<void> {
  const offered = new Set<string>();
  const waiting = () => unsent().filter((name) => !offered.has(name));
  do {
    const request = offer(waiting());
    Object.keys(request.sheets).forEach((name) => offered.add(name));
    const answer = await exchange(request);
    takeIn(sheetsIn(answer), answer.marks);
  } while (waiting().length > 0);
}
