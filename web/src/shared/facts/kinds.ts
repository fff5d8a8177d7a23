/** One kind of fact, with its values checked as they are read. A fact that makes no sense here is kept, unread. */
import * as v from 'valibot';
import type { Checked } from '../schemas';
import { beats, isWithinLimits, type Fact, type Sheet } from './sheets';
import { sheetAt, takeIn } from './store.svelte';

/** So that a new fact costs the same however many there are. To change it would hide every saved one. */
const SHEETS_FOR_MANY = 16;

export interface KindOptions {
  /** There is one for each game played. */
  isMany?: boolean;
}

/** Each method takes the places where the facts lie: `''` for the family's own, or `child/ID/`. */
export class FactKind<T> {
  readonly #name: string;
  readonly #schema: Checked<T>;
  readonly #isMany: boolean;
  readonly #checked = new WeakMap<Sheet, [string, readonly [number, T]][]>();

  constructor(name: string, schema: Checked<T>, { isMany = false }: KindOptions = {}) {
    [this.#name, this.#schema, this.#isMany] = [name, schema, isMany];
  }

  sheetFor(place: string, key: string): string {
    const number = [...key].reduce((sum, letter) => (31 * sum + letter.codePointAt(0)!) % 65_521, 0);
    return place + this.#name + (this.#isMany ? `/${number % SHEETS_FOR_MANY}` : '');
  }

  /** Reactive. */
  fact(places: readonly string[], key: string): Fact | undefined {
    const found = places.flatMap((place) => {
      const fact = sheetAt(this.sheetFor(place, key))?.get(key);
      return fact ? [fact] : [];
    });
    return found.find((fact) => !found.some((other) => beats(other, fact)));
  }

  /** Reactive. */
  get(places: readonly string[], key: string): T | undefined {
    const fact = this.fact(places, key);
    const parsed = fact && v.safeParse(this.#schema, fact[1]);
    return parsed?.success ? parsed.output : undefined;
  }

  /** The lowest rank comes first. Reactive. */
  all(places: readonly string[]): Map<string, T> {
    const endings = this.#isMany ? Array.from({ length: SHEETS_FOR_MANY }, (_, at) => `/${at}`) : [''];
    const names = places.flatMap((place) => endings.map((ending) => place + this.#name + ending));
    const greatest = new Map<string, readonly [number, T]>();
    for (const name of names)
      for (const [key, fact] of this.#read(sheetAt(name)))
        if (beats(fact, greatest.get(key))) greatest.set(key, fact);
    const inOrder = [...greatest].sort(
      ([key, [rank]], [other, [its]]) => rank - its || (key < other ? -1 : 1),
    );
    return new Map(inOrder.map(([key, [, value]]) => [key, value]));
  }

  /** With no `rank` it takes the time, or more if a clock was ahead. False if the browser would not save it. */
  note(places: readonly string[], key: string, value: T, rank?: number): boolean {
    const known = this.fact(places, key);
    const text = JSON.stringify(value);
    if (rank === undefined && known && JSON.stringify(known[1]) === text) return true;
    const fact: Fact = [rank ?? rankAfter(known), JSON.parse(text)];
    if (!beats(fact, known)) return true;
    return (
      isWithinLimits(key, fact) && takeIn(new Map([[this.sheetFor(places[0], key), new Map([[key, fact]])]]))
    );
  }

  #read(sheet: Sheet | undefined): [string, readonly [number, T]][] {
    if (sheet && !this.#checked.has(sheet))
      this.#checked.set(
        sheet,
        [...sheet].flatMap(([key, [rank, value]]) => {
          const { success, output } = v.safeParse(this.#schema, value);
          return success ? [[key, [rank, output]]] : [];
        }),
      );
    return sheet ? this.#checked.get(sheet)! : [];
  }
}

export const rankAfter = (known: Fact | undefined): number => Math.max(Date.now(), (known?.[0] ?? 0) + 1);
