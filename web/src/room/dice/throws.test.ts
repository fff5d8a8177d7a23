import { expect, test } from 'vitest';
import type { Snapshot } from '$shared/api';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';

async function open() {
  await loadPage(new FakeStorage());
  const [{ addProfile }, { tagOf }] = [
    await import('$shared/profiles'),
    await import('$shared/profiles/seats'),
  ];
  addProfile({}, 'olya');
  const players = [
    { person: true, child: tagOf('olya') },
    { person: false },
    { person: false },
    { person: true },
  ];
  const game = (code: string, rev: number, hers: number[], more = {}) =>
    ({
      code,
      rev,
      players,
      real_dice: false,
      thrown: { dice: 'pond', counts: [hers, [1, 0], [2, 1], [0, 5]] },
      ...more,
    }) as Snapshot;
  return { ...(await import('./throws')), game };
}

test('a game counts once, as it last stood, in whatever order its snapshots come', async () => {
  const { keepThrows, throwsLike, game } = await open();
  const putRight = game('A', 9, [2, 0]);
  for (const seen of [
    game('A', 3, [1, 0]),
    game('A', 8, [1, 2]),
    putRight,
    game('A', 8, [1, 2]),
    game('B', 2, [1, 1]),
  ])
    keepThrows(seen);
  expect(throwsLike(putRight, 'olya')).toEqual([
    [3, 1],
    [6, 2],
    [0, 10],
  ]);
});

test('real dice, and dice with other faces, are counted apart', async () => {
  const { keepThrows, throwsLike, game } = await open();
  const other = { dice: 'own', counts: [[7, 7], ...Array(3).fill([0, 0])] };
  const games = [
    game('A', 1, [1, 0]),
    game('B', 1, [0, 4], { real_dice: true }),
    game('C', 1, [], { thrown: other }),
  ];
  games.forEach(keepThrows);
  expect(games.map((each) => throwsLike(each, 'olya')[0])).toEqual([
    [1, 0],
    [0, 4],
    [7, 7],
  ]);
});
