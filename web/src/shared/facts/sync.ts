/** Bringing this browser and the family's table into step. Nothing is remembered between requests but the marks. */
import { isRefusal, type Schema } from '../api';
import { GONE, type Fact, type Sheet, type Sheets } from './sheets';
import { markOf, sheetAt, sheetNames, takeIn } from './store.svelte';

/** Of the 10,000 JSON values that a request may have, a mark takes one and a fact three. */
const MOST_VALUES = 9500;
const MOST_LETTERS = 1_000_000;

/** What a table says of the facts that were sent, and not of their sender. */
const OF_FACTS = ['family-too-long', 'request-too-big', 'request-too-many-values', 'request-value-wrong'];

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

/** Each sheet is offered once. One that changes meanwhile waits for the next call. One that is refused holds up no other. */
export async function sync(exchange: Exchange): Promise<void> {
  const offered = new Set<string>();
  const waiting = () => unsent().filter((name) => !offered.has(name));

  /** Gives the refusal, if there is one. */
  async function send(request: Schema['Offered']): Promise<unknown> {
    try {
      const answer = await exchange(request);
      takeIn(sheetsIn(answer), answer.marks);
    } catch (error) {
      if (isRefusal(error, ...OF_FACTS)) return error;
      throw error;
    }
  }

  let refusal: unknown;
  do {
    const request = offer(waiting());
    const names = Object.keys(request.sheets);
    names.forEach((name) => offered.add(name));
    if (!(await send(request))) continue;
    // A deletion goes first, since it makes room.
    for (const name of [GONE, ...names.filter((each) => each !== GONE)])
      refusal = (await send(offer(unsent().filter((each) => each === name)))) ?? refusal;
  } while (waiting().length > 0);
  if (refusal) throw refusal;
}
