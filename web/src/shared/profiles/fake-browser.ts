/** For tests: a browser's storage, and a page that is loaded afresh over it. */
import { vi } from 'vitest';
import type { Transport } from '../api/transport';

export class FakeStorage {
  isFull = false;
  readonly items: Map<string, string>;

  constructor(saves: Record<string, string> = {}) {
    this.items = new Map(Object.entries(saves));
  }

  get length(): number {
    return this.items.size;
  }

  key = (at: number) => [...this.items.keys()][at] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);

  setItem(key: string, text: string): void {
    if (this.isFull) throw new DOMException('', 'QuotaExceededError');
    this.items.set(key, text);
  }
}

export const saved = (data: unknown, version = 1): string => JSON.stringify({ version, data });

/** Modules that are imported after this have forgotten all but what is in the storage. */
export async function loadPage(storage: FakeStorage, kind: Transport['kind'] = 'server'): Promise<void> {
  vi.resetModules();
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('location', new URL('http://localhost/'));
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', { documentElement: {} });
  vi.stubGlobal('navigator', { languages: [] });
  (await import('../api/transport')).useTransport({ kind } as Transport);
  await (await import('../text')).startText();
}
