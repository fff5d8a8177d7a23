import { beforeEach, expect, test } from 'vitest';
import type { Table } from '$shared/editor/editions';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';

const SAMPLE =
  'edition.1.RY5LDoJADIavYrruhodKuIphUV4yAoOBIYQQEo0n8CYYN268w3AjyxDirv36_fk7QFrVJSnwLYQzlQn4cEmKogcEua76qSf9mh_zXX_0V087_Z5vemIhIhVlbDRtyVtGMgbfwTWfioZPA1yFzME_2eigi4cAISzaxAAX93hk0LNedYwcg7xg5OpENf-0ZW-xZdp8y2aRIiUqadyahAyXg8dc1RTlBsc1desD3HUtqN-agnH8AQ.87fa0d1d';

const SENT = { game: 'ice', name: 'Ours', goal: 9 };
const ACCEPTED = { table: { ...SENT, drops: 5 }, mostPlayers: 4 };

const page = async () => ({ ...(await import('./link')), ...(await import('$shared/editor/editions')) });

beforeEach(() => loadPage(new FakeStorage()));

test('a link with an edition of version 1 opens whole', async () => {
  const [{ unseal }, { EDITION_LINK }] = [await import('$shared/envelope'), await page()];
  const { contents } = unseal(EDITION_LINK, SAMPLE) as { contents: Table };
  expect(contents).toMatchObject({ game: 'jelly', name: 'Бабусина гра', catch: 'sum' });
});

test('an edition is saved once however often it is opened, and her changes to it stay', async () => {
  const { shelve, keepEdition, ownEditions } = await page();
  const first = shelve(SENT, ACCEPTED);
  expect(shelve(SENT, ACCEPTED)).toEqual(first);
  const changed = { ...first, draft: { ...first.draft, name: 'Mine', goal: 3 } };
  keepEdition(changed);
  shelve(SENT, ACCEPTED);
  expect(ownEditions()).toEqual([changed]);
});

test('it gets a number beside another of its name, which stays as it was', async () => {
  const { shelve, addEdition, ownEditions } = await page();
  const mine = addEdition({ ...SENT, goal: 20 });
  const { id } = shelve(SENT, ACCEPTED);
  const table = { ...ACCEPTED.table, name: 'Ours 2' };
  expect(ownEditions()).toEqual([{ id, draft: table, saved: { table, mostPlayers: 4 } }, mine]);
});

test('her own link adds nothing, and one whose box was thrown away brings it back', async () => {
  const { shelve, addEdition, deleteEdition, ownEditions } = await page();
  const mine = addEdition(SENT);
  expect(shelve(SENT, ACCEPTED)).toEqual(mine);
  deleteEdition(mine.id);
  deleteEdition(shelve(SENT, ACCEPTED).id);
  const back = shelve(SENT, ACCEPTED);
  expect(ownEditions()).toEqual([back]);
});
