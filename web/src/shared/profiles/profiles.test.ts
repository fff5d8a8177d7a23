import { expect, test } from 'vitest';
import type { Snapshot } from '../api';
import { FakeStorage, loadPage, saved } from './fake-browser';

async function open(storage = new FakeStorage()) {
  await loadPage(storage);
  const page = {
    ...(await import('./list.svelte')),
    ...(await import('./identity')),
    ...(await import('./seats')),
    ...(await import('./offers')),
    ...(await import('./voyage')),
    ...(await import('./learned')),
    ...(await import('../saves')),
  };
  return { ...page, names: () => page.profiles().map(page.profileName) };
}

function table(players: object[], more = {}): Snapshot {
  const people = players.map((player) => ({ person: true, child: null, skill: null, ...player }));
  const rules = { game: 'ice', origin: 'new', helps: players.map(() => 1), together: null };
  return { code: 'ROOM', players: people, over: true, winners: [], ...rules, ...more } as unknown as Snapshot;
}

test('facts of a newer version are not overwritten', async () => {
  const newer = saved({}, 2);
  const storage = new FakeStorage({ 'ulov.facts.child/olya/self': newer });
  (await open(storage)).changeProfile('olya', { name: 'Оля' });
  expect(storage.getItem('ulov.facts.child/olya/self')).toBe(newer);
});

test('a damaged sheet costs only itself, and a damaged fact no other', async () => {
  const { profiles, logOf } = await open(
    new FakeStorage({
      'ulov.facts.child/olya/self': '{"vers',
      'ulov.facts.child/olya/stars': saved({ facts: { walk: [3, 3], hack: 'three', fish: [1, 'one'] } }),
    }),
  );
  expect([profiles().length, logOf('olya').stars]).toEqual([1, { walk: 3 }]);
});

test('children of one figure keep their own charms, whoever leaves', async () => {
  const { addProfile, deleteChild, changeProfile, names, currentProfile } = await open();
  const [first, second] = [addProfile({ colour: 'red' })!, addProfile({ colour: 'red' })!];
  expect([names(), currentProfile()]).toEqual([['Cherry', 'Cherry\u00a02'], first]);
  deleteChild(first.id);
  changeProfile(second.id, { help: 1 });
  expect([names(), currentProfile()]).toEqual([['Cherry\u00a02'], undefined]);
  changeProfile(second.id, { colour: 'teal' });
  expect(names()).toEqual(['Mint']);
});

test('a seat is the child’s whom it names, and never her namesake’s', async () => {
  const { addProfile, childAt, tagOf, profiles } = await open();
  const olya = addProfile({ name: 'Оля', colour: 'red' }, 'olya')!;
  const game = table([
    { name: 'Оля', colour: 'red' },
    { name: 'Оля', colour: 'teal', child: tagOf('another') },
    { name: 'Olga', colour: 'lime', child: tagOf('olya') },
  ]);
  expect([0, 1, 2].map((seat) => childAt(game, seat))).toEqual([undefined, undefined, olya]);
  expect(profiles()).toEqual([olya]);
});

test('three like results in a row suggest a change, however often each is noted', async () => {
  const page = await open();
  const child = page.tagOf(page.addProfile({ name: 'Оля' })!.id);
  const offers = [[0], [], [], []].map((winners, at) => {
    const game = table(
      [
        { child, colour: 'red' },
        { person: false, skill: at },
      ],
      { code: `GAME${at}`, winners },
    );
    for (let again = 0; again < 2; again++) page.noteResults(game, [0]);
    return page.offerAfter(game, [0])?.change;
  });
  expect(offers).toEqual([undefined, undefined, undefined, { helped: 0, help: 2 }]);
  expect(page.buddySkill('ice', page.profiles()[0].id)).toBe(3);
});

test('a child has learned what she has finished herself, and not what her brother has', async () => {
  const page = await open(new FakeStorage({ 'ulov.learned': saved(['ice', 'jelly']) }));
  for (const id of ['olya', 'taras']) page.addProfile({}, id);
  page.noteStars('olya', 'ice-guided-pond', 3);
  page.RESULTS.note('taras', 'ROOM', ['jelly', -1, '0 null', null]);
  const learnedBy = (child?: string) => ['ice', 'jelly'].filter((game) => page.hasLearned(game, child));
  expect(['olya', 'taras', undefined].map(learnedBy)).toEqual([['ice'], ['jelly'], []]);
});
