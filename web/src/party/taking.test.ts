import { expect, test } from 'vitest';
import type { LiveSitting } from '$shared/live/sitting.svelte';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';

async function open() {
  await loadPage(new FakeStorage());
  const page = {
    ...(await import('./taking')),
    ...(await import('$shared/profiles')),
    ...(await import('$shared/profiles/aquarium')),
    ...(await import('$shared/profiles/identity')),
    ...(await import('$shared/profiles/seats')),
  };
  for (const id of ['olya', 'taras']) page.addProfile({}, id);
  return page;
}

test('a guest’s catch is known again, but is not his who had her seat before', async () => {
  const page = await open();
  page.noteCatches('taras', 'A-0', 'ak');
  const whose = (letters: string) =>
    page.ownerOf({ child: 'guest', name: '', colour: 'red', games: { 'A-0': letters } })?.id;
  expect(['a', 'akn', 'nnn'].map(whose)).toEqual(['taras', 'taras', undefined]);
});

test('a deleted child does not become a guest with a catch to take home', async () => {
  const page = await open();
  page.deleteChild('olya');
  const ids = ['olya', 'taras', 'guest'];
  const snapshot = {
    players: ids.map((id) => ({ person: true, child: page.tagOf(id) })),
    hauls: ids.map((_, seat) => ({ seat, kinds: ['eel'] })),
  };
  const sitting = { code: 'A', snapshot, seats: { tokens: new Map(ids.entries()) } };
  expect(page.seatsWithCatchToTake(sitting as unknown as LiveSitting)).toEqual([2]);
});
