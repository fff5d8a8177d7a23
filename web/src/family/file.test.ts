import { expect, test } from 'vitest';
import { FakeStorage, saved } from '$shared/profiles/fake-browser';
import sample from '../samples/ulov-family-1.json?raw';
import type { Contents } from './file';
import { openDevice as open, type Device } from './sample-device';

const WHOLE = JSON.parse(sample);
const [OLYA, SECOND] = WHOLE.children;
const withOlya = (change: object) => JSON.stringify({ ...WHOLE, children: [{ ...OLYA, ...change }, SECOND] });
const withPart = (name: string, part: unknown) => withOlya({ parts: { ...OLYA.parts, [name]: part } });
const withSheets = (sheets: object) => JSON.stringify({ ...WHOLE, format: 2, sheets });

const standings = async (device: Device, text: string) =>
  device.arrivalsIn(((await device.read(text)) as Contents).sheets).map(({ standing }) => standing);

async function withSample(): Promise<Device> {
  const device = await open();
  await device.bringFile(sample);
  return device;
}

test('a file of format 1 opens whole, a second time changes nothing, and it goes on in format 2', async () => {
  const first = await withSample();
  const file = first.fileOf([]);
  expect([await first.bringFile(sample), first.fileOf([])]).toEqual(['brought', file]);
  const device = await open();
  await device.bringFile(file);
  expect(device.profiles()).toMatchObject(
    [OLYA, SECOND].map(({ id, name, colour, habits, help }) => ({ id, name, colour, habits, help })),
  );
  const { aquarium, voyage } = OLYA.parts;
  expect(device.placeOf(OLYA.id)).toEqual({
    name: 'Оля',
    catches: aquarium.data.games,
    scenery: {},
    ...voyage.data,
  });
  expect(device.resultsOf(OLYA.id, 'ice')).toEqual([
    { code: 'Y9EXA3C2', game: 'ice', step: 1, terms: '2 null', skill: null },
  ]);
});

test('two old copies of one child merge without doubling', async () => {
  const copy = (games: object) =>
    withPart('aquarium', { version: 1, data: { games, greeted: 'a', scenery: {} } });
  const device = await open();
  await device.bringFile(
    copy({ 'BOTH-0': 'ab', 'HERE-0': 'k', 'ice/pond/AAAA-0': 'hh', 'ice/pond/BBBB-0': 'f' }),
  );
  await device.bringFile(copy({ 'BOTH-0': 'abc', 'THERE-1': 'z', 'ice/pond/CCCC-0': 'aab' }));
  const { catches, solved } = device.placeOf(OLYA.id);
  expect([catches, solved]).toEqual([
    { 'BOTH-0': 'abc', 'HERE-0': 'k', 'THERE-1': 'z', 'ice/pond': 'hhf' },
    { count: 2 },
  ]);
});

test('an old file undoes nothing that she has done since', async () => {
  const device = await withSample();
  device.changeProfile(OLYA.id, { name: 'Ольга' });
  device.SCENERY.note(OLYA.id, 'castle', [1, 2]);
  await device.bringFile(
    withPart('aquarium', { version: 1, data: { games: {}, greeted: '', scenery: { castle: [9, 9] } } }),
  );
  expect(device.placeOf(OLYA.id)).toMatchObject({ name: 'Ольга', scenery: { castle: [1, 2] } });
});

test('a child who began on each device apart is joined, loses nothing of either, and is known the next time', async () => {
  const device = await open();
  const { id } = device.addProfile({ colour: 'lime', help: 3 })!;
  device.noteStars(id, 'hack', 2);
  await device.bringFile(JSON.stringify({ ...WHOLE, children: [OLYA] }), { [OLYA.id]: id });
  expect(device.profiles()).toMatchObject([{ name: 'Оля', colour: 'lime', help: 3 }]);
  expect(device.logOf(id).stars).toEqual({ hack: 2, walk: 3 });
  expect(await standings(device, sample)).toEqual(['known', 'new']);

  const hers = device.fileOf([], id);
  const other = await withSample();
  await other.bringFile(hers);
  expect([other.names(), other.logOf(OLYA.id).stars]).toEqual([['Оля', 'Mint'], { hack: 2, walk: 3 }]);
});

test('no old copy brings a deleted child back unasked, and asking twice brings her once', async () => {
  const device = await withSample();
  const before = device.placeOf(OLYA.id);
  device.deleteChild(OLYA.id);
  expect(
    [...device.storage.items].filter(([key, text]) => key.includes(OLYA.id) || text.includes('Оля')),
  ).toEqual([]);
  expect(await standings(device, sample)).toEqual(['deleted', 'known']);
  await device.bringFile(sample);
  expect(device.names()).toEqual(['Mint']);

  await device.bringFile(sample, { [OLYA.id]: true });
  expect(await standings(device, sample)).toEqual(['known', 'known']);
  await device.bringFile(sample, { [OLYA.id]: true });
  expect([device.names(), device.placeOf(device.profiles()[0].id)]).toEqual([['Оля', 'Mint'], before]);
});

test.each([false, true])('a deletion travels in a file, unless she is kept (%s)', async (isKept) => {
  const there = await withSample();
  there.deleteChild(OLYA.id);
  const file = there.fileOf([]);
  const here = await withSample();
  expect(await standings(here, file)).toEqual(['known', 'doomed']);
  await here.bringFile(file, { [OLYA.id]: isKept });
  expect(here.names()).toEqual(isKept ? ['Оля', 'Mint'] : ['Mint']);
  expect(await standings(here, file)).toEqual(['known']);
});

test('a child who was brought back elsewhere keeps what she has caught here meanwhile', async () => {
  const there = await withSample();
  there.deleteChild(OLYA.id);
  await there.bringFile(sample, { [OLYA.id]: true });
  const file = there.fileOf([]);
  const here = await withSample();
  here.noteCatches(OLYA.id, 'SINCE-0', 'z');
  await here.bringFile(file);
  expect(here.names()).toEqual(['Оля', 'Mint']);
  expect(here.placeOf(here.profiles()[0].id).catches).toHaveProperty('SINCE-0');
});

test('one child’s file has nothing of the others, and facts of a later version are carried unread', async () => {
  const device = await withSample();
  device.addEdition({ game: 'ice', name: 'Ours' });
  await device.bringFile(withSheets({ [`child/${OLYA.id}/garden`]: { rose: [1, { height: 3 }] } }));
  const names = Object.keys(JSON.parse(device.fileOf([], OLYA.id)).sheets);
  expect(names).toContain(`child/${OLYA.id}/garden`);
  expect(names.filter((name) => !name.includes(OLYA.id))).toEqual([]);
});

test.each([1, 2])(
  'a file of format %i with a byte-order mark and CRLF reads like a clean one',
  async (format) => {
    const device = await withSample();
    const clean = format === 1 ? sample : device.fileOf([]);
    const edited = `\ufeff${JSON.stringify(JSON.parse(clean), null, 2).replaceAll('\n', '\r\n')}`;
    expect(await device.read(edited)).toEqual(await device.read(clean));
  },
);

test('of two children with one id, the second is refused', async () => {
  const twins = JSON.stringify({ ...WHOLE, children: [OLYA, { ...SECOND, id: OLYA.id }, 7] });
  expect(await (await open()).read(twins)).toMatchObject({
    refused: ['#2', '#3'].map((called) => ({ called, fault: 'damaged', key: 'id' })),
  });
});

const reader = await open();

test.each([
  ['unreadable', sample.slice(0, -40)],
  ['unreadable', ''],
  ['unreadable', new TextEncoder().encode('{"name":"Оля').slice(0, -1)],
  ['encoding', new Uint8Array([0x89, 0x50, 0x4e, 0x47])],
  ['encoding', new Uint16Array([...`\ufeff${sample}`].map((sign) => sign.charCodeAt(0)))],
  ['unreadable', JSON.stringify({ ...WHOLE, children: {} })],
  ['unreadable', withSheets([])],
  ['foreign', 'null'],
  ['record', '{"format": 1, "moves": []}'],
  ['newer', JSON.stringify({ ...WHOLE, format: 3, children: 'elsewhere' })],
  ['empty', JSON.stringify({ ...WHOLE, children: [] })],
  ['empty', withSheets({})],
  ['too-many', JSON.stringify({ ...WHOLE, children: Array(61).fill(OLYA) })],
  ['too-large', sample + ' '.repeat(16 * 2 ** 20)],
])('a whole file is refused as %s (%#)', async (fault, content) => {
  expect(await reader.read(content)).toBe(fault);
});

test.each([
  ['damaged', 'id', withOlya({ id: 'a.b' })],
  ['damaged', 'colour', withOlya({ colour: 'beige' })],
  ['damaged', 'help', withOlya({ help: 9 })],
  ['damaged', 'habits', withOlya({ habits: { coach: 'loud' } })],
  ['damaged', 'parts', withOlya({ parts: null })],
  ['damaged', 'aquarium', withPart('aquarium', { version: 1, data: null })],
  ['damaged', 'voyage', withPart('voyage', { version: 1, data: { stars: { walk: -1 }, solved: {} } })],
  ['damaged', 'form', withPart('form', { version: 1, data: [{}] })],
  ['damaged', 'voyage', withPart('voyage', 7)],
  ['newer', 'voyage', withPart('voyage', { version: 99, data: {} })],
  ['newer', 'garden', withPart('garden', { version: 1, data: {} })],
])('a child is refused as %s at "%s", and harms nobody (%#)', async (fault, key, text) => {
  const { sheets, refused } = (await reader.read(text)) as Contents;
  expect([[...sheets.keys()], refused]).toEqual([
    [`child/${SECOND.id}/self`],
    [{ called: 'Оля', fault, key }],
  ]);
});

test.each([
  ['Child/olya/self', { name: [1, 'Оля'] }],
  ['child/olya/self', { name: 'Оля' }],
  ['child/olya/self', { name: [-1, 'Оля'] }],
  ['child/olya/self', { ['k'.repeat(101)]: [1, 1] }],
  ['child/olya/self', { name: [1, 'я'.repeat(64_000)] }],
  ['gone', { 'no/id': [1, 1] }],
])('a sheet that a table would refuse is named and left out (%#)', async (name, facts) => {
  const { sheets, refused } = (await reader.read(withSheets({ [name]: facts, same: {} }))) as Contents;
  expect([[...sheets.keys()], refused]).toMatchObject([['same'], [{ fault: 'part', key: name }]]);
});

test('a damaged waiting game is named and left out', async () => {
  const sound = { code: 'B', record: { moves: [] } };
  const games = [{ code: 'A', record: { moves: null } }, sound];
  expect(await reader.read(JSON.stringify({ ...WHOLE, format: 2, sheets: {}, games }))).toMatchObject({
    games: [sound],
    refused: [{ fault: 'part', key: 'games/1' }],
  });
});

test('of a file’s editions, one that was deleted here is told from one that was edited', async () => {
  const first = await open();
  const [edited, deleted] = ['Edited', 'Deleted'].map((name) => first.addEdition({ game: 'ice', name }));
  const { sheets } = (await first.read(first.fileOf([]))) as Contents;
  const device = await open(first.storage);
  device.keepEdition({ ...edited, draft: { game: 'ice', name: 'Better' } });
  device.deleteEdition(deleted.id);
  expect(device.editionsIn(sheets).filter(({ isDeleted }) => isDeleted)).toEqual([
    { edition: deleted, isDeleted: true },
  ]);
});

test('a browser with no room, and a family with no place, say so', async () => {
  expect(await (await open(Object.assign(new FakeStorage(), { isFull: true }))).bringFile(sample)).toBe(
    'unsaved',
  );
  const crowd = Array.from({ length: 59 }, (_, at) => ({ id: `child-${at}` }));
  const device = await open(new FakeStorage({ 'ulov.profiles': saved(crowd) }));
  expect([await device.bringFile(sample), device.profiles().length]).toEqual(['no-room', 59]);
});
