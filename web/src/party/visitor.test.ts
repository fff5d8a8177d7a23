import { expect, test, vi } from 'vitest';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';

await loadPage(new FakeStorage());
const { introducedBy, introduction, pageIn } = await import('./visitor');
const { parseTraits } = await import('$shared/profiles/profile');

test('a link carries a child whole, whatever her name has in it', () => {
  vi.stubGlobal('location', new URL('http://localhost/'));
  const child = { id: 'olya', ...parseTraits({ name: 'О/л#я 100%', colour: 'rose', help: 2 }) };
  const parts = `ABCE2346/${introduction(child)}`.split('/').map(decodeURIComponent);
  expect(introducedBy(parts)).toEqual({ path: ['ABCE2346'], child: { ...child, home: 'http://localhost/' } });
});

test('a link that is cut short still leads to the room', () => {
  expect(introducedBy(['ABCE2346', 'child.1.abc'])).toEqual({ path: ['ABCE2346'] });
});

test.each([
  ['Come! http://192.168.0.7:8000/#/room/ABCE2346.', 'http://192.168.0.7:8000/'],
  ['HTTPS://Table.test/ulov/#/room/ABCE2346', 'https://table.test/ulov/'],
  ['ftp://table.test/#/room/ABCE2346', undefined],
  ['ABCE2346', undefined],
])('the page of the invitation "%s" is %s', (pasted, page) => {
  expect(pageIn(pasted)).toBe(page);
});
