import * as v from 'valibot';
import { soundItems, TEXT_OR_NULL, type Checked } from '../schemas';
import { stored, type Stored } from '../storage';

/** What a device holds of a journal of any kind. The journal itself is in the store. */
export const HELD = v.object({
  code: v.string(),
  /** The secret under which a place was asked for. See `live/claim.ts`. */
  claim: TEXT_OR_NULL,
});

export type Held = v.InferOutput<typeof HELD>;

/** The journals of one kind that this device holds something of. */
export interface SavedJournals<T extends Held> {
  /** The one last saved comes first. */
  all(): T[];
  /** One that is not in the list is blank. */
  one(code: string): T;
  /** A change that depends on what is saved is a function, so that it builds on another tab's. */
  save(code: string, change: Partial<T> | ((saved: T) => Partial<T>)): T;
  forget(code: string): void;
}

/** `name` is asked for at the first use. Every field of the schema but `code` needs a fallback. */
export function savedJournals<T extends Held>(name: () => string, schema: Checked<T>): SavedJournals<T> {
  let opened: Stored<T[]> | undefined;
  const store = () =>
    (opened ??= stored(name(), { version: 1, schema: soundItems(schema), fresh: () => [] }));
  const find = (all: T[], code: string) =>
    all.find((each) => each.code === code) ?? v.parse(schema, { code });
  const without = (all: T[], code: string) => all.filter((each) => each.code !== code);

  return {
    all: () => store().read(),
    one: (code) => find(store().read(), code),
    save(code, change) {
      store().update((all) => {
        const saved = find(all, code);
        const changes = typeof change === 'function' ? change(saved) : change;
        return [{ ...saved, ...changes, code }, ...without(all, code)];
      });
      return find(store().read(), code);
    },
    forget: (code) => store().update((all) => without(all, code)),
  };
}
