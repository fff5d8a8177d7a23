import { beforeEach, expect, test, vi } from 'vitest';
import sample from './samples/version-1.json';

let items: Map<string, string>;

beforeEach(() => {
  items = new Map([['ulov.editions', JSON.stringify(sample)]]);
  vi.resetModules();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: items.set.bind(items),
  });
});

test('editions of version 1 open whole, faulty drafts too', async () => {
  expect((await import('./editions')).ownEditions()).toEqual(sample.data);
});

test('adding and deleting leave the other editions alone', async () => {
  const { addEdition, deleteEdition, ownEditions } = await import('./editions');
  const added = addEdition({ game: 'ice', name: 'New' });
  deleteEdition(sample.data[0].id);
  expect(ownEditions()).toEqual([added, sample.data[1]]);
});

test('a damaged shelf is put aside, not overwritten', async () => {
  const damaged = JSON.stringify({ version: 1, data: [{ id: 'own-1' }] });
  items.set('ulov.editions', damaged);
  (await import('./editions')).addEdition({ game: 'ice', name: 'New' });
  expect(items.get('ulov.editions.corrupt')).toBe(damaged);
});
