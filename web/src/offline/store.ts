import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** One entry of a room's log, with its parts as JSON. The first brings the room's setup. */
export interface Write {
  code: string;
  rev: number;
  entry: string;
  standing: string;
  setup: string | null;
}

interface Saved extends DBSchema {
  rooms: { key: string; value: { code: string; setup: unknown; standing: unknown; updated: string } };
  entries: { key: [string, number]; value: { code: string; rev: number; entry: unknown } };
}

const VERSION = 1;

/** Tabs tell each other the code of each room that they save or delete. */
export const changes = new BroadcastChannel('ulov-rooms');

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
    for (const { code, rev, entry, standing, setup } of writes) {
      const known = setup ? JSON.parse(setup) : (await rooms.get(code))?.setup;
      if (!known) {
        change.abort();
        throw new DOMException('Another tab deleted the room.', 'ConstraintError');
      }
      // `add` refuses a key that is there, and that is what keeps two tabs from forking a game.
      await change.objectStore('entries').add({ code, rev, entry: JSON.parse(entry) });
      lastStamp = Math.max(lastStamp + 1, Date.now());
      const updated = new Date(lastStamp).toISOString();
      await rooms.put({ code, setup: known, standing: JSON.parse(standing), updated });
    }
  }
  await Promise.all([write(), change.done]);
  for (const { code } of writes) changes.postMessage(code);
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
    return JSON.stringify({ setup: JSON.stringify(room.setup), rev: rows.at(-1)?.rev ?? after, entries });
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

  async rooms(): Promise<string> {
    const rooms = (await (await database().catch(() => null))?.getAll('rooms')) ?? [];
    return JSON.stringify(
      rooms.map(({ code, setup, standing, updated }) => ({
        code,
        setup_text: JSON.stringify(setup),
        standing_text: JSON.stringify(standing),
        updated: 1000 * Date.parse(updated),
      })),
    );
  },

  async remove(code: string): Promise<void> {
    const change = (await database()).transaction(['rooms', 'entries'], 'readwrite');
    const entries = change.objectStore('entries').delete(entriesAfter(code, 0));
    await Promise.all([entries, change.objectStore('rooms').delete(code), change.done]);
    changes.postMessage(code);
  },
};
