import { expect, test, vi } from 'vitest';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';

const tag = (name: string, address: string) => `<meta name="ulov-${name}" content="${address}">`;

test.each([
  ['device', 'https://our.example/ulov/?from=chat#/grown-ups', tag('address', 'https://our.example/ulov/')],
  [
    'server',
    'https://our.example/',
    tag('table', 'https://our.example/') + tag('address', 'https://our.example/app/'),
  ],
  ['server', 'http://192.168.1.5:8000/', ''],
  ['device', 'http://localhost:8000/app/', ''],
] as const)('the file that a %s at %s hands out knows only a public address', async (kind, page, tags) => {
  await loadPage(new FakeStorage(), kind);
  vi.stubGlobal('location', new URL(page));
  const { withOwnAddresses } = await import('./handout');
  expect(await withOwnAddresses(new Blob(['<html>'])).text()).toBe(`<html>${tags}`);
});
