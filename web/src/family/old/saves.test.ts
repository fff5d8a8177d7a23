import { expect, test } from 'vitest';
import { FakeStorage, saved } from '$shared/profiles/fake-browser';
import aquarium from '../../samples/aquarium-1.json';
import editions from '../../samples/editions-1.json';
import { openDevice as open } from '../sample-device';

const LITTLE = { little: true, coach: 'off', adds: false } as const;
const COMPANY = saved([
  { kind: 'here', name: 'Оля', colour: 'rose', habits: LITTLE, help: 2 },
  { kind: 'bot', name: '', colour: 'teal', level: 'hard' },
  { kind: 'here', name: '', colour: 'red' },
]);

test('the last company becomes the first children, once, with what was kept under their names', async () => {
  const form = (who: string, skill: number) => ({ who, run: 1, terms: '', skill, rooms: [] });
  const storage = new FakeStorage({
    'ulov.company': COMPANY,
    'ulov.form': saved([form('ice Оля', 1), form('ice red', 2)]),
  });
  const first = (await open(storage)).profiles();
  expect(first).toMatchObject([
    { name: 'Оля', colour: 'rose', habits: LITTLE, help: 2 },
    { name: '', colour: 'red', help: 0 },
  ]);
  const { profiles, currentProfile, buddySkill } = await open(storage);
  expect([profiles(), currentProfile()]).toEqual([first, undefined]);
  expect(profiles().map(({ id }) => buddySkill('ice', id))).toEqual([1, 2]);
  expect([...storage.items].filter(([, text]) => text.includes('Оля'))).toHaveLength(1);
});

test('the older saves are left as they are while the browser has no room for the facts', async () => {
  const storage = Object.assign(new FakeStorage({ 'ulov.company': COMPANY }), { isFull: true });
  expect((await open(storage)).names()).toEqual(['Оля', 'Cherry']);
  expect([...storage.items]).toEqual([['ulov.company', COMPANY]]);
});

test('a damaged list costs names, but nothing that was learned', async () => {
  const voyage = saved({ stars: { walk: 3 }, solved: {} });
  const { profiles, logOf } = await open(
    new FakeStorage({ 'ulov.profiles': '{"vers', 'ulov.profile.olya.voyage': voyage }),
  );
  expect([profiles().map(({ id }) => id), logOf('olya').stars]).toEqual([['olya'], { walk: 3 }]);
});

test('a damaged list that an older page writes later renames nobody', async () => {
  const storage = new FakeStorage({
    'ulov.profiles': saved([{ id: 'olya', name: 'Оля', colour: 'lime', help: 2 }]),
  });
  const before = (await open(storage)).profiles();
  storage.items.set('ulov.profile.olya.voyage', saved({ stars: { walk: 3 }, solved: {} }));
  const after = await open(storage);
  expect([after.profiles(), after.logOf('olya').stars]).toEqual([before, { walk: 3 }]);
});

test('editions of version 1 open whole and in order, faulty drafts too', async () => {
  const storage = new FakeStorage({ 'ulov.editions': JSON.stringify(editions) });
  await open(storage);
  expect([(await open(storage)).ownEditions(), storage.getItem('ulov.editions')]).toEqual([
    editions.data,
    null,
  ]);
});

test('a damaged shelf is put aside', async () => {
  const damaged = saved([{ id: 'own-1' }]);
  const { storage } = await open(new FakeStorage({ 'ulov.editions': damaged }));
  expect(storage.getItem('ulov.editions.corrupt')).toBe(damaged);
});

test('an aquarium of version 1 opens whole', async () => {
  const page = await open(new FakeStorage({ 'ulov.profile.olya.aquarium': JSON.stringify(aquarium) }));
  const { catches, scenery } = page.placeOf('olya');
  const { games, greeted } = aquarium.data;
  expect([Object.values(catches).sort(), scenery]).toEqual([
    Object.values(games).sort(),
    aquarium.data.scenery,
  ]);
  expect([...page.GREETED.of('olya').keys()]).toEqual([...greeted].sort());
});
