import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** One entry of a room's log, as the engine hands it over. The first brings the room's setup. */
interface Row {
  code: string;
  rev: number;
  entry: unknown;
  standing: unknown;
  setup?: unknown;
}

interface Saved extends DBSchema {
  rooms: { key: string; value: { code: string; setup: unknown; standing: unknown; updated: string } };
  entries: { key: [string, number]; value: { code: string; rev: number; entry: unknown } };
}

const VERSION = 1;

let opening: Promise<IDBPDatabase<Saved>> | undefined;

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

async function save(rows: Row[]): Promise<void> {
  const change = (await database()).transaction(['rooms', 'entries'], 'readwrite', { durability: 'strict' });
  const rooms = change.objectStore('rooms');
  async function write(): Promise<void> {
    for (const { code, rev, entry, standing, setup } of rows) {
      const known = setup ?? (await rooms.get(code))?.setup;
      if (!known) {
        change.abort();
        throw new DOMException('Another tab deleted the room.', 'ConstraintError');
      }
      // `add` refuses a key that is there, and that is what keeps two tabs from forking a game.
      await change.objectStore('entries').add({ code, rev, entry });
      await rooms.put({ code, setup: known, standing, updated: new Date().toISOString() });
    }
  }
  await Promise.all([write(), change.done]);
}

/** The `Store` of `ulov/device/rooms.py`, in IndexedDB. Where that is forbidden, it is empty and says so on saving. */
export const store = {
  async read(code: string, after: number): Promise<string> {
    const look = (await database().catch(() => null))?.transaction(['rooms', 'entries']);
    const room = await look?.objectStore('rooms').get(code);
    if (!look || !room) return 'null';
    const rows = await look.objectStore('entries').getAll(entriesAfter(code, after));
    return JSON.stringify({ setup: room.setup, entries: rows.map(({ entry }) => entry) });
  },

  async append(rows: string): Promise<string> {
    try {
      await save(JSON.parse(rows));
      return 'saved';
    } catch (error) {
      const { name } = error as DOMException;
      return name === 'ConstraintError' ? 'taken' : name === 'QuotaExceededError' ? 'full' : 'forbidden';
    }
  },

  async rooms(): Promise<string> {
    const rooms = (await (await database().catch(() => null))?.getAll('rooms')) ?? [];
    return JSON.stringify(rooms.sort((a, b) => (a.updated < b.updated ? 1 : -1)));
  },

  async remove(code: string): Promise<void> {
    const change = (await database()).transaction(['rooms', 'entries'], 'readwrite');
    const entries = change.objectStore('entries').delete(entriesAfter(code, 0));
    await Promise.all([entries, change.objectStore('rooms').delete(code), change.done]);
  },
};
