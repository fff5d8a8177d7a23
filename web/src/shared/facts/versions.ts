/** Things that a grown-up edits, such as editions and lessons, kept as the family's facts. */
import * as v from 'valibot';
import { randomId } from '../id';
import type { Checked } from '../schemas';
import { FactKind } from './kinds';
import type { Sheets } from './sheets';

const FAMILY = [''];

/**
 * Under `ID/LINE` lies a thing as one page left it. A page that goes on from another's version ends that line, by a
 * `null` of the next rank. So if both have edited it apart, both lines live on, and neither's work is lost.
 */
export class Versions<T extends object> {
  readonly #name: string;
  readonly #schema: Checked<T>;
  readonly #facts: FactKind<T | null>;
  #line = randomId().slice(0, 8);

  constructor(name: string, schema: Checked<T>) {
    [this.#name, this.#schema] = [name, schema];
    this.#facts = new FactKind(name, v.nullable(schema), { isMany: true });
  }

  /** The last one edited comes first. Reactive. */
  all(): (T & { id: string })[] {
    return this.#living().map(({ id, version }) => ({ id, ...version }));
  }

  /** It grows with each change of the thing, on whatever device. Reactive. */
  changedAt(id: string): number {
    return this.#rankOf(this.#keyOf(id) ?? '');
  }

  /** Those that another copy of the family has. One that `isDeleted` here does not come back with its facts. */
  in(sheets: Sheets): { id: string; version: T; isDeleted: boolean }[] {
    const here = new Set(this.#living().map(({ id }) => id));
    return [...sheets]
      .flatMap(([name, sheet]) => (name.startsWith(`${this.#name}/`) ? [...sheet] : []))
      .flatMap(([key, [rank, given]]) => {
        const [id] = key.split('/');
        const { success, output } = v.safeParse(this.#schema, given);
        return success ? [{ id, version: output, isDeleted: this.#rankOf(key) > rank && !here.has(id) }] : [];
      });
  }

  /** False if the browser could not keep it. */
  keep(id: string, version: T): boolean {
    const before = this.#keyOf(id);
    // This page's line may be living on as a thing of its own.
    if (before !== `${id}/${this.#line}` && this.#facts.get(FAMILY, `${id}/${this.#line}`))
      this.#line = randomId().slice(0, 8);
    const key = `${id}/${this.#line}`;
    // It outranks the end that another page may give to the version before it, and comes first in the list.
    const keys = [key, ...this.#living().map((each) => each.key)];
    const isKept = this.note(
      key,
      version,
      Math.max(Date.now(), ...keys.map((each) => this.#rankOf(each) + 2)),
    );
    if (isKept && before && before !== key) this.#end(before);
    return isKept;
  }

  delete(id: string): void {
    const key = this.#keyOf(id);
    if (key) this.#end(key);
  }

  note(key: string, version: T | null, rank: number): boolean {
    return this.#facts.note(FAMILY, key, version, rank);
  }

  #rankOf(key: string): number {
    return this.#facts.fact(FAMILY, key)?.[0] ?? 0;
  }

  /** Of two lines of one thing, the earlier shows as a thing of its own. */
  #living(): { key: string; id: string; version: T }[] {
    const ids = new Set<string>();
    return [...this.#facts.all(FAMILY)].reverse().flatMap(([key, version]) => {
      const [first, line] = key.split('/');
      if (!version) return [];
      let id = first;
      for (let count = 1; ids.has(id); count++) id = `${first.slice(0, 16)}-${line}-${count}`;
      ids.add(id);
      return [{ key, id, version }];
    });
  }

  #keyOf(id: string): string | undefined {
    return this.#living().find((each) => each.id === id)?.key;
  }

  #end(key: string): void {
    this.note(key, null, this.#rankOf(key) + 1);
  }
}
