import { expect, test } from 'vitest';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';
import type { Played } from './catches';
import { countsOf, KINDS, LETTERS, type Kind } from './kinds';

async function open() {
  await loadPage(new FakeStorage());
  const page = {
    ...(await import('./catches')),
    ...(await import('$shared/profiles')),
    ...(await import('$shared/profiles/seats')),
    ...(await import('$shared/profiles/voyage')),
  };
  for (const id of ['olya', 'taras']) page.addProfile({}, id);

  function room(code: string, hauls: [string, Kind[]][], more = {}): Played {
    const players = hauls.map(([id]) => ({ person: true, child: page.tagOf(id) }));
    const listed = hauls.map(([, kinds], seat) => ({
      seat,
      child: players[seat].child,
      kinds,
      has_left: false,
    }));
    return { code, game: 'ice', origin: 'new', edition: {}, players, hauls: listed, ...more } as Played;
  }
  const guided = (code: string, kinds: Kind[], over = false) =>
    room(code, [['olya', kinds]], { origin: 'lesson', edition: { teaches: 'pond' }, over });
  return {
    ...page,
    room,
    guided,
    has: (id = 'olya') => Object.fromEntries(countsOf(page.lettersCaught(id))),
  };
}

test('each catch counts once for its own child, in whatever order and however often it is told', async () => {
  const page = await open();
  const early = page.room('A', [
    ['olya', ['perch']],
    ['taras', []],
    ['guest', ['eel']],
  ]);
  const late = page.room('A', [
    ['olya', ['perch', 'pike']],
    ['taras', ['moon']],
    ['guest', ['eel']],
  ]);
  [early, late, early, late].forEach(page.keepCatches);
  expect([page.has(), page.has('taras'), page.profiles().length]).toEqual([
    { perch: 1, pike: 1 },
    { moon: 1 },
    2,
  ]);
});

test('a seat that names nobody is not hers for having her colour, except in a class', async () => {
  const page = await open();
  const [{ saveRoom }, { saveClass }] = [
    await import('$shared/saves'),
    await import('$shared/saves/classes'),
  ];
  saveClass('CLASS', { pupil: 'in class' });
  for (const [code, kind] of [
    ['at a party', 'eel'],
    ['in class', 'pike'],
  ]) {
    saveRoom(code, { tokens: [code], profiles: { red: 'olya' } });
    const players = [{ person: true, child: null, colour: 'red' }];
    page.keepCatches(page.room(code, [], { players, hauls: [{ seat: 0, child: null, kinds: [kind] }] }));
  }
  expect(page.has()).toEqual({ pike: 1 });
});

test('a guided game counts once, even if she leaves it half way and begins again', async () => {
  const page = await open();
  const [second, third] = ['B', 'C'].map((code) => page.guided(code, ['goldfish', 'pike'], true));
  page.keepCatches(page.guided('A', ['perch']));
  expect(page.logOf('olya').stars).toEqual({});
  [second, third].forEach(page.keepCatches);
  expect([page.has(), page.logOf('olya').stars]).toEqual([{ perch: 1, pike: 1 }, { 'ice-guided-pond': 3 }]);
  expect(
    [second, third].map((game) => page.arrivalsFrom(game, [0]).map(({ counts }) => [...counts])),
  ).toEqual([[[['pike', 1]]], []]);
});

test('the ending shows what this game has brought, and which kinds are new to her', async () => {
  const page = await open();
  const games = [
    page.room('A', [['olya', ['perch']]]),
    page.room('B', [
      ['olya', ['perch', 'eel', 'eel']],
      ['taras', ['moon']],
    ]),
  ];
  games.forEach(page.keepCatches);
  expect(page.arrivalsFrom(games[1], [0])).toMatchObject([{ profile: { id: 'olya' }, firsts: ['eel'] }]);
});

test('no kind’s letter ever changes', () => {
  expect(KINDS.map((kind) => LETTERS[kind] + kind.slice(0, 3)).join(' ')).toBe(
    'aper bclo cgol dang epuf fbox gfly hsea ilio jsea kpik lcat mray neel osai psun qang rwha ' +
      'smoo tnet uegg vcau wlan xman ycom zcro',
  );
});
