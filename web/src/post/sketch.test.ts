import { beforeEach, expect, test } from 'vitest';
import type { Transport } from '$shared/api';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';
import samples from '../samples/sketches-1.json';
import type { Head } from './link';

/** Of the catalog, a sketch needs only the boards. */
const CATALOG = {
  games: [
    {
      game: 'ice',
      editions: ['pond', 'classic'].map((name, at) => ({
        name,
        table: { board: samples[1 - at].table.view.board!.map((row) => [...row].join(' ')).join('\n ') },
      })),
    },
  ],
};

beforeEach(async () => {
  await loadPage(new FakeStorage());
  const transport = { kind: 'device', fetch: async () => Response.json(CATALOG) };
  (await import('$shared/api')).useTransport(transport as unknown as Transport);
});

async function headOf(link: string): Promise<Head> {
  const [{ unseal }, { GAME_LINK }] = [await import('$shared/envelope'), await import('./link')];
  return (unseal(GAME_LINK, link) as { contents: Head }).contents;
}

const sketchedIn = async (head: Head) => (await import('./sketch')).sketchedIn(head);

/** The value, with each of its parts in turn replaced. */
function* withOnePart(value: unknown, part: unknown): Generator<unknown> {
  yield part;
  if (!Array.isArray(value)) return;
  for (const [at, item] of value.entries())
    for (const changed of withOnePart(item, part)) yield value.with(at, changed);
}

test.each(samples)(
  'a sketch of version 1 fills out to what the engine showed (%#)',
  async ({ link, table }) => {
    expect(await sketchedIn(await headOf(link))).toMatchObject({ ...table, you: null, moves: [] });
  },
);

test.each(samples)('a sketch with any part wrong is not drawn (%#)', async ({ link }) => {
  const head = await headOf(link);
  for (const wrong of [-1, 1e9, 0.5, '<b>', {}, undefined])
    for (const sketch of withOnePart(head.sketch, wrong))
      expect(await sketchedIn({ ...head, sketch }), JSON.stringify(sketch)).toBeUndefined();
});

test.each([
  ['another game', { game: 'jelly' }],
  ['a game that we lack', { game: 'constructor' }],
  ['a smaller board', { edition: 'pond' }],
  ['no board', { edition: { board: '. .' } }],
  ['fewer players', { players: ['Zoe'] }],
])('a sketch is not drawn with %s', async (_, change) => {
  expect(await sketchedIn({ ...(await headOf(samples[0].link)), ...change })).toBeUndefined();
});
