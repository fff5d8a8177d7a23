import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FakeStorage, loadPage } from './profiles/fake-browser';

await loadPage(new FakeStorage());
const { envelopeIn, seal, unseal } = await import('./envelope');

const NOTE = { name: 'note', version: 2, schema: v.object({ text: v.string() }) };
const contents = { text: 'О/л#я 🐟 100%' };
const sealed = seal(NOTE, contents);

test('any cut, and any changed character, is refused', () => {
  expect(unseal(NOTE, sealed)).toEqual({ contents });
  for (const at of [...sealed].keys()) {
    const changed = sealed.slice(0, at) + (sealed[at] === 'a' ? 'b' : 'a') + sealed.slice(at + 1);
    expect([unseal(NOTE, sealed.slice(0, at)), unseal(NOTE, changed)]).toEqual(['damaged', 'damaged']);
  }
});

test('a later version or an unknown kind is told apart from damage, and one that is too long is not unpacked', () => {
  expect(unseal(NOTE, seal({ ...NOTE, version: 1 }, contents))).toEqual({ contents });
  expect(unseal(NOTE, seal({ ...NOTE, version: 3 }, contents))).toBe('newer');
  expect(unseal(NOTE, seal({ ...NOTE, name: 'poem' }, contents))).toBe('newer');
  for (const length of [132_000, 7_000_000])
    expect(unseal(NOTE, seal(NOTE, { text: 'a'.repeat(length) }))).toBe('damaged');
});

test.each([
  ` ${sealed} `,
  `Look at v.1.2 of this: https://table.test/app/#/open/${sealed}.`,
  `<ulov#/open/${sealed.slice(0, 20)}\r\n${sealed.slice(20)}>\nBye`,
  `https://tracker.test/?to=${encodeURIComponent(`http://table.test/#/open/${sealed}`)}&from=chat`,
  `\u200ehttp://table.test/#/open/${sealed}?utm_source=chat`,
])('an envelope is found in %j', (pasted) => {
  expect(envelopeIn(pasted)).toBe(sealed);
});
