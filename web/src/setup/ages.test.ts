import { afterEach, expect, test, vi } from 'vitest';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';

afterEach(() => void vi.useRealTimers());

async function openOn(day: string, storage = new FakeStorage()) {
  vi.setSystemTime(`${day}T12:00`);
  await loadPage(storage);
  const page = {
    ...(await import('./ages')),
    ...(await import('./party')),
    ...(await import('./plans')),
    ...(await import('$shared/profiles/age')),
    ...(await import('$shared/profiles/asking')),
    ...(await import('$shared/profiles/list.svelte')),
  };
  function support(id = 'olya') {
    const { help, habits } = page.findProfile(id)!;
    const names = Object.keys(habits).filter((name) => habits[name as 'little'] === true);
    return [help, habits.coach, ...names].join(' ');
  }
  return { ...page, storage, support };
}

test('a child who says that she is five gets less help each year, and plays by herself from seven', async () => {
  const first = await openOn('2026-12-31');
  const plans = first.lastPlans();
  plans[0] = { ...first.answered(plans[first.seatToAsk(plans)], first.bornFor(5)), newId: 'olya' };
  first.enrol(plans, plans);
  const seen = [];
  for (const day of ['2027-01-01', '2027-11-30', '2027-12-01', '2028-12-01', '2030-12-01']) {
    const page = await openOn(day, first.storage);
    seen.push([page.support(), page.haveGrown(page.lastPlans()), page.seatToAsk(page.lastPlans())]);
  }
  expect(seen).toEqual([
    ['2 pictures little', false, -1],
    ['2 pictures little', false, -1],
    ['1 pictures little', false, -1],
    ['0 pictures alone', true, -1],
    ['0 numbers alone', true, -1],
  ]);
});

test('what is set by hand stays, even if it is the usual, and all the rest grows with her', async () => {
  const page = await openOn('2026-06-01');
  const { habits } = page.addProfile({ born: page.bornFor(5) }, 'olya')!;
  page.changeProfile('olya', { help: 0, habits: { ...habits, coach: 'off' } });
  page.changeProfile('olya', { born: page.bornFor(6) });
  expect(page.support()).toBe('0 off little');
  const later = await openOn('2029-06-01', page.storage);
  expect(later.support()).toBe('0 off alone');
  later.changeProfile('olya', { habits: { ...later.findProfile('olya')!.habits, alone: false } });
  expect((await openOn('2031-06-01', page.storage)).support()).toBe('0 off');
});

test('a child who was given help before she was asked keeps it, whatever age she tells', async () => {
  const page = await openOn('2026-06-01');
  page.addProfile({ help: 3, habits: { little: true, coach: 'pictures', adds: false } }, 'olya');
  page.answered(page.lastPlans()[0], page.bornFor(9));
  expect(page.support()).toBe('3 numbers little alone');
});

test('each child of the family is asked once, a guest never, and the youngest chooses the edition', async () => {
  const page = await openOn('2026-06-01');
  const plans = ['olya', 'taras', 'ivan'].map((id) =>
    page.takenBy(page.newPlan([]), page.addProfile({}, id)!),
  );
  plans.unshift(page.newPlan(plans));
  expect(page.seatToAsk(plans)).toBe(1);
  page.passAge('olya');
  plans[2] = page.answered(plans[2], page.bornFor(9));
  expect([page.seatToAsk(plans), page.haveGrown(plans)]).toEqual([3, true]);
  plans[3] = page.answered(plans[3], page.bornFor(6));
  expect([page.seatToAsk(plans), page.haveGrown(plans)]).toEqual([-1, false]);
});

test('one who turns out to have begun twice keeps her age, and still grows', async () => {
  const page = await openOn('2026-06-01');
  page.addProfile({ born: page.bornFor(5) }, 'twin');
  page.joinProfiles(page.addProfile({ name: 'Оля' }, 'olya')!, 'twin');
  expect(page.support()).toBe('2 pictures little');
  expect((await openOn('2028-06-01', page.storage)).support()).toBe('0 pictures alone');
});

test('a party has a colour for each, no help, and guests whom nothing keeps', async () => {
  const page = await openOn('2026-06-01');
  const hosts = ['olya', 'twin'].map((id) => page.addProfile({ colour: 'rose', born: page.bornFor(5) }, id)!);
  const [before, plans] = [[...page.storage.items], page.partyPlans(hosts, 6, false)];
  const seats = plans.map(page.seatRequestOf);
  expect(plans.map(({ profile }) => profile)).toEqual(['olya', 'twin', null, null, null, null]);
  for (const key of ['colour', 'child'] as const)
    expect(new Set(seats.map((seat) => seat[key])).size).toBe(6);
  expect(plans.filter(({ help, habits }) => help || !habits.little)).toEqual([]);
  expect([...page.storage.items]).toEqual(before);
  expect(page.partyPlans(hosts, 3, true).map(({ kind }) => kind)).toEqual(['here', 'here', 'away']);
});
