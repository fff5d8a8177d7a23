import { expect, test } from 'vitest';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';

await loadPage(new FakeStorage());
const { introducedBy, introduction, pageIn } = await import('./visitor');

test('a link carries a child whole, whatever her name has in it', () => {
  const habits = { little: true, coach: 'off', adds: false, alone: true } as const;
  const child = { id: 'olya', name: 'О/л#я ?child=100%', colour: 'rose', habits, help: 2 } as const;
  const parts = `ABCE2346${introduction(child)}`.split('/').map(decodeURIComponent);
  expect(introducedBy(parts)).toEqual({ path: ['ABCE2346'], child });
});

test.each(['{"id":"olya","na', 'null', '{"id":"a.b"}'])(
  'a link that says %s still leads to the room',
  (told) => {
    expect(introducedBy([`ABCE2346?child=${told}`])).toEqual({ path: ['ABCE2346'] });
  },
);

test.each([
  ['Come! http://192.168.0.7:8000/#/room/ABCE2346.', 'http://192.168.0.7:8000/'],
  ['HTTPS://Table.test/ulov/#/room/ABCE2346', 'https://table.test/ulov/'],
  ['ftp://table.test/#/room/ABCE2346', undefined],
  ['ABCE2346', undefined],
])('the page of the invitation "%s" is %s', (pasted, page) => {
  expect(pageIn(pasted)).toBe(page);
});
