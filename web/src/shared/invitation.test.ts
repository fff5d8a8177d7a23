import { expect, test, vi } from 'vitest';

vi.stubGlobal('location', { hash: '' });
vi.stubGlobal('addEventListener', () => {});
const { readInvitation } = await import('./invitation');

const LINK = 'http://192.168.1.5:8000/#/room/ABCE2346';

test.each([
  ' ABCE-2346 ',
  'A B C E 2 3 4 6',
  '\u2068ABCE2346\u2069.',
  `${LINK}.`,
  `Grandmas joining, come: (${LINK})!`,
  `https://out.example/?to=${encodeURIComponent(LINK)}&from=chat`,
  'The code is ABCE–2346, see you tomorrow',
])('the code is found in %s', (text) => expect(readInvitation(text)).toEqual({ code: 'ABCE2346' }));

test('a link that hands over a seat keeps its token, and not the full stop after it', () => {
  const token = 'a-b_'.repeat(8);
  expect(readInvitation(`${LINK}/${token}.`)).toEqual({ code: 'ABCE2346', token });
});

test("a class's link is read like a room's, whichever of its screens it is to", () => {
  for (const ending of ['', '/projector', '/teacher'])
    expect(readInvitation(`Join us: http://192.168.1.5:8000/#/class/byptEEH9${ending}`).code).toBe(
      'byptEEH9',
    );
});
