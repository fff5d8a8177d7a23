import { beforeEach, expect, test, vi } from 'vitest';
import type { Transport } from '$shared/api/transport';
import { FakeStorage } from '$shared/profiles/fake-browser';
import { openDevice } from './family/sample-device';
import sample from './samples/version-1.json';
import family from './samples/ulov-family-2.json?raw';
import third from './samples/version-3.json';
import second from './samples/version-2.json';

function openWith(saves: object) {
  const texts = Object.entries(saves).map(([key, value]) => [key, JSON.stringify(value)]);
  return openDevice(new FakeStorage(Object.fromEntries(texts)));
}

beforeEach(async () => void (await openWith(sample)));

test('saves of version 1 open whole', async () => {
  const { savedRooms } = await import('$shared/saves');
  const { hasLearned } = await import('$shared/profiles/learned');
  expect(savedRooms()).toMatchObject(sample['ulov.server-rooms'].data);
  const [{ id }] = (await import('$shared/profiles')).profiles();
  expect([hasLearned('ice', id), hasLearned('jelly', id)]).toEqual([false, true]);
  expect((await import('./setup/plans')).lastPlans()).toMatchObject(sample['ulov.company'].data);
  expect((await import('$shared/saves/owner')).ownerSecret.read()).toBe('owner-secret');
  expect((await import('$shared/settings.svelte')).settings).toMatchObject(sample['ulov.settings'].data);
});

test('saves with profiles and a class open whole', async () => {
  const page = await openWith(second);
  const [child] = second['ulov.profiles'].data;
  expect(page.currentProfile()).toMatchObject(child);
  expect(page.placeOf(child.id)).toEqual({
    name: '',
    catches: { 'ice/pond': 'hhfhh', 'C9HHPKC7-0': 'ttuwvv' },
    scenery: {},
    stars: { 'ice-guided-pond': 3 },
    solved: {},
  });
  expect([...page.GREETED.of(child.id).keys()]).toEqual(['f', 'h']);
  expect(page.resultsOf(child.id, 'jelly')).toMatchObject([{ code: 'C9HHPKC7', step: -1, terms: '0 null' }]);
  expect((await import('./setup/plans')).lastPlans()).toMatchObject(second['ulov.company'].data);
  expect((await import('$shared/saves')).savedRooms()).toMatchObject(
    second['ulov.server-rooms'].data.map(({ code, host, tokens, habits, profiles }) => ({
      code,
      host,
      tokens,
      habits,
      profiles,
    })),
  );
  expect((await import('$shared/saves/classes')).savedClasses()).toMatchObject(second['ulov.classes'].data);
  expect((await import('$shared/saves/house')).lastHouse.read()).toEqual(second['ulov.house'].data);
  vi.doMock('$shared/catalog', () => ({ catalog: async () => [] }));
  const { Dealing } = await import('./class/teacher/dealing.svelte');
  expect(new Dealing(() => ({ kind: 'gather', name: 'gather' })).wish).toEqual(
    second['ulov.class-deal'].data,
  );
});

test.each(['browser', 'file'])('the first facts open whole from a %s', async (source) => {
  const page = await openWith(source === 'browser' ? third : {});
  if (source === 'file') await page.bringFile(family);
  expect(page.profiles().map(({ id }) => page.placeOf(id))).toEqual([
    {
      name: 'Ольга',
      catches: { 'Y9EXA3C2-0': 'befobadalceg', 'ice/pond': 'hhf' },
      scenery: { castle: [10, 20] },
      stars: { walk: 3, 'ice-hack': 2 },
      solved: { count: 2 },
    },
  ]);
  expect([page.goneIds(), page.ownEditions()]).toMatchObject([
    ['a07e6d21c94b8f50'],
    [{ draft: { name: 'Ours' } }],
  ]);
});

test('a link with a catch of version 1 opens whole', async () => {
  const [{ unseal }, { CATCH_LINK }] = [await import('$shared/envelope'), await import('./party/taking')];
  const link =
    'catch.1.q1ZKzsjMSVGyUjIwNDI2MTUzt7BMTEpOSU1T0lHKS8xNBcpE5acCOcn5OfmlRUBuTiZQVEcpHShZrGRVrRRp6RrhaOxspGsIlCwuKVWqrQUA.184a94e7';
  expect(unseal(CATCH_LINK, link)).toEqual({
    contents: { child: '0123456789abcdef', name: 'Zoe', colour: 'lime', games: { 'Y9EXA3C2-1': 'stu' } },
  });
});

test('a room that is saved again comes first, and keeps what it had', async () => {
  const { addToken, saveRoom, savedRooms } = await import('$shared/saves');
  saveRoom('XXXX2222', { tokens: ['other'] });
  addToken('ABCE2346', 'third-token');
  addToken('ABCE2346', 'third-token');
  expect(savedRooms().map(({ code }) => code)).toEqual(['ABCE2346', 'XXXX2222']);
  expect(savedRooms()[0]).toMatchObject({
    host: 'host-token',
    tokens: ['first-token', 'second-token', 'third-token'],
  });
});

test('the offline app does not see the rooms of the server that it came from', async () => {
  (await import('$shared/api/transport')).useTransport({ kind: 'device' } as Transport);
  expect((await import('$shared/saves')).savedRooms()).toEqual([]);
});

test('a damaged field costs only itself, and a damaged item no other', async () => {
  const save = (data: unknown) => ({ version: 1, data });
  await openWith({
    'ulov.server-rooms': save([
      null,
      { tokens: ['no code'] },
      {
        code: 'ROOM',
        host: 7,
        tokens: [7, 'hers'],
        habits: { red: { little: true, coach: 'loud' }, teal: null },
        profiles: { red: 'olya', teal: 7 },
      },
    ]),
    'ulov.classes': save([7, { code: 'CLASS', teacher: 'hers', pupil: [], earlier: [{}, { pupil: 'his' }] }]),
    'ulov.profiles': save([
      { id: 'a.b' },
      { id: 'olya', name: 7, colour: 'rose', habits: 'none', charm: -1 },
    ]),
    'ulov.company': save([null, { kind: 'bot', colour: 'teal', level: 'hard' }]),
    'ulov.learned': save([7, 'ice']),
  });
  const { savedRooms, USUAL_HABITS: habits } = await import('$shared/saves');
  expect(savedRooms()).toMatchObject([{ code: 'ROOM', host: null, tokens: ['hers'] }]);
  expect(savedRooms()[0].habits).toEqual({ red: { ...habits, little: true }, teal: habits });
  expect(savedRooms()[0].profiles).toEqual({ red: 'olya' });
  expect((await import('$shared/saves/classes')).savedClasses()).toMatchObject([
    { teacher: 'hers', pupil: null, earlier: [{ pupil: 'his', profile: null }] },
  ]);
  expect((await import('$shared/profiles')).profiles()).toEqual([
    { id: 'olya', name: '', colour: 'rose', habits, help: 0 },
  ]);
  expect((await import('./setup/plans')).lastPlans()).toMatchObject([{ kind: 'here' }, { level: 'hard' }]);
  expect((await import('$shared/profiles/learned')).hasLearned('ice', 'olya')).toBe(true);
});
