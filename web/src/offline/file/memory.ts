import type { Database, Write } from '../store';

/** For a browser that lets a file save nothing. The games last until the page is closed. */
export function memoryStore(): Database {
  const rooms = new Map<string, { setup: string; standing: string; updated: number; entries: string[] }>();
  let lastStamp = 0;

  return {
    async read(code, after) {
      const room = rooms.get(code);
      if (!room) return 'null';
      return JSON.stringify({
        setup: room.setup,
        rev: room.entries.length,
        entries: room.entries.slice(after),
      });
    },

    async append(text) {
      const writes: Write[] = JSON.parse(text);
      if (
        writes.some(({ code, rev, setup }) => (setup ? rooms.has(code) : rooms.get(code)?.entries[rev - 1]))
      )
        return 'taken';
      for (const { code, entry, standing, setup } of writes) {
        const room = rooms.get(code) ?? { setup: setup!, entries: [] as string[] };
        room.entries.push(entry);
        lastStamp = Math.max(lastStamp + 1, 1000 * Date.now());
        rooms.set(code, { ...room, standing, updated: lastStamp });
      }
      return 'saved';
    },

    async rooms() {
      return JSON.stringify(
        [...rooms].map(([code, { setup, standing, updated }]) => ({
          code,
          setup_text: setup,
          standing_text: standing,
          updated,
        })),
      );
    },

    remove: async (code) => void rooms.delete(code),
  };
}
