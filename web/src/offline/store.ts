import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { channel } from './protocol';

/** One entry of a journal, with its parts as JSON. */
interface Write {
  kind: string;
  code: string;
  rev: number;
  entry: string;
  standing: string;
  setup: string;
  parent: string | null;
  is_quiet: boolean;
}

/** A room of an earlier version has no `kind` or `parent`. */
interface Head {
  code: string;
  kind?: string;
  parent?: string | null;
  setup: unknown;
  standing: unknown;
  updated: string;
}

interface Saved extends DBSchema {
  rooms: { key: string; value: Head };
  entries: { key: [string, number]; value: { code: string; rev: number; entry: unknown } };
}

const VERSION = 1;

/** Tabs tell each other the code of each room that they save or delete. */
export const changes = channel('ulov-rooms');

let opening: Promise<IDBPDatabase<Saved>> | undefined;
let lastStamp = 0;

async function database(): Promise<IDBPDatabase<Saved>> {
  opening ??= openDB<Saved>('ulov', VERSION, {
    upgrade(made) {
      made.createObjectStore('rooms', { keyPath: 'code' });
      made.createObjectStore('entries', { keyPath: ['code', 'rev'] });
    },
    terminated: () => (opening = undefined),
  });
  return opening.catch((error) => {
    opening = undefined;
    throw error;
  });
}

const entriesAfter = (code: string, rev: number) => IDBKeyRange.bound([code, rev + 1], [code, Infinity]);

async function save(writes: Write[]): Promise<void> {
  const change = (await database()).transaction(['rooms', 'entries'], 'readwrite', { durability: 'strict' });
  const rooms = change.objectStore('rooms');
  async function write(): Promise<void> {
    for (const { kind, code, rev, entry, standing, setup, parent, is_quiet } of writes) {
      const known = rev === 1 ? { kind, parent, setup: JSON.parse(setup) } : await rooms.get(code);
      if (!known || (rev > 1 && !(await change.objectStore('entries').getKey([code, rev - 1])))) {
        change.abort();
        throw new DOMException('The journal does not end just before this entry.', 'ConstraintError');
      }
      // `add` refuses a key that is there, and that is what keeps two tabs from forking a game.
      await change.objectStore('entries').add({ code, rev, entry: JSON.parse(entry) });
      lastStamp = Math.max(lastStamp + 1, Date.now());
      const updated = is_quiet && 'updated' in known ? known.updated : new Date(lastStamp).toISOString();
      await rooms.put({ ...known, code, standing: JSON.parse(standing), updated });
    }
  }
  await Promise.all([write(), change.done]);
  for (const { code } of writes) changes?.postMessage(code);
}

export const canSave = (): Promise<boolean> => database().then(Boolean, () => false);

/** As in `ulov/device/store.py`. */
export type Database = typeof store;

/** The rooms, in IndexedDB. Where that is forbidden, it is empty and says so on saving. */
export const store = {
  async read(code: string, after: number): Promise<string> {
    const look = (await database().catch(() => null))?.transaction(['rooms', 'entries']);
    const room = await look?.objectStore('rooms').get(code);
    if (!look || !room) return 'null';
    const rows = await look.objectStore('entries').getAll(entriesAfter(code, after));
    const entries = rows.map(({ entry }) => JSON.stringify(entry));
    const last = await look.objectStore('entries').openCursor(entriesAfter(code, 0), 'prev');
    const { kind = 'room', setup } = room;
    return JSON.stringify({ kind, setup: JSON.stringify(setup), rev: last?.value.rev ?? 0, entries });
  },

  async append(writes: string): Promise<string> {
    try {
      await save(JSON.parse(writes));
      return 'saved';
    } catch (error) {
      const { name } = error as DOMException;
      return name === 'ConstraintError' ? 'taken' : name === 'QuotaExceededError' ? 'full' : 'forbidden';
    }
  },

  async listings(): Promise<string> {
    const heads = (await (await database().catch(() => null))?.getAll('rooms')) ?? [];
    return JSON.stringify(
      heads.map(({ code, kind = 'room', parent = null, setup, standing, updated }) => ({
        code,
        kind,
        parent,
        setup: JSON.stringify(setup),
        standing: JSON.stringify(standing),
        updated: 1000 * Date.parse(updated),
      })),
    );
  },

  async amend(code: string, amendments: string): Promise<void> {
    const { store: entries, done } = (await database()).transaction('entries', 'readwrite');
    for (const { rev, old, new: text } of JSON.parse(amendments))
      if (JSON.stringify((await entries.get([code, rev]))?.entry) === old)
        await entries.put({ code, rev, entry: JSON.parse(text) });
    await done;
  },

  async remove(kind: string, code: string): Promise<string> {
    const change = (await database()).transaction(['rooms', 'entries'], 'readwrite');
    const [rooms, entries] = [change.objectStore('rooms'), change.objectStore('entries')];
    const heads = await rooms.getAll();
    const isThere = heads.some((head) => head.code === code && (head.kind ?? 'room') === kind);
    const gone = heads
      .filter((head) => isThere && [head.code, head.parent].includes(code))
      .map((head) => head.code);
    await Promise.all([
      ...gone.flatMap((each) => [rooms.delete(each), entries.delete(entriesAfter(each, 0))]),
      change.done,
    ]);
    for (const each of gone) changes?.postMessage(each);
    return JSON.stringify(gone);
  },
};
