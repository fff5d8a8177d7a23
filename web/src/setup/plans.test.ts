import { expect, test } from 'vitest';
import { FakeStorage, loadPage, saved } from '$shared/profiles/fake-browser';
import type { Plan } from './plans';

const CHILDREN = [
  { id: 'olya', name: 'Оля', colour: 'rose', help: 2 },
  { id: 'taras', name: 'Тарас', colour: 'teal' },
  { id: 'twin', name: '', colour: 'rose' },
] as const;
const ROBOT = { kind: 'bot', colour: 'teal' };

async function open(...ids: string[]) {
  const seats = [...ids.map((profile) => ({ kind: 'here', profile, colour: 'rose' })), ROBOT];
  const storage = new FakeStorage({ 'ulov.company': saved(seats, 2) });
  await loadPage(storage);
  const page = {
    ...(await import('./plans')),
    ...(await import('./editing')),
    ...(await import('$shared/profiles')),
  };
  for (const { id, ...traits } of CHILDREN) page.addProfile(traits, id);
  const seated = (plans: Plan[]) => plans.map(({ profile, kind, colour }) => `${profile ?? kind} ${colour}`);
  const edit = (plans: Plan[], seat: number, change: Partial<Plan>) =>
    page.settle(plans.with(seat, { ...plans[seat], ...change }), seat, plans[seat]);
  return { ...page, storage, seated, edit, plans: page.lastPlans() };
}

test('the child who is chosen takes the place of one who played alone, and a robot gives up her colour', async () => {
  const { plans, withChild, findProfile, seated } = await open('olya');
  expect(seated(withChild(plans, findProfile('taras'), 4))).toEqual(['taras teal', 'bot red']);
});

test('of two children with one figure, the second borrows a colour and keeps her name', async () => {
  const { plans, withChild, findProfile, seated, seatRequestOf } = await open('olya', 'twin');
  expect(seated(plans)).toEqual(['olya rose', 'twin red', 'bot teal']);
  expect(seatRequestOf(plans[1])).toMatchObject({ name: 'Raspberry\u00a02', nicknamed: false });
  const taras = findProfile('taras');
  expect(seated(withChild(plans, taras, 4))).toEqual(['olya rose', 'twin red', 'bot violet', 'taras teal']);
  expect(seated(withChild(plans, taras, 3))).toEqual(['olya rose', 'taras teal', 'bot red']);
});

test('a name that is typed over hers is another child, and she keeps all that she has', async () => {
  const { plans, edit, enrol, profiles, seated } = await open('olya');
  const before = profiles();
  expect(seated(edit(plans, 0, { name: ' тарас' }))).toEqual(['taras teal', 'bot rose']);
  const next = edit(plans, 0, { name: 'Granny', help: 0 });
  expect(profiles()).toEqual(before);
  enrol(next, next);
  expect(profiles()).toMatchObject([...before, { id: next[0].profile, name: 'Granny', help: 0 }]);
});

test('a first name, her help and a free colour are hers from now on, and a sister’s colour is only lent', async () => {
  const { plans, edit, findProfile, recoloured, settle } = await open('twin', 'taras');
  const named = edit(plans, 0, { name: 'Zoe', help: 3, colour: 'lime' });
  expect(findProfile('twin')).toMatchObject({ name: 'Zoe', help: 3, colour: 'lime' });
  const swapped = settle(recoloured(named, 0, 'teal'), 0, named[0]);
  expect(swapped.slice(0, 2).map(({ colour }) => colour)).toEqual(['teal', 'lime']);
  expect(['twin', 'taras'].map((id) => findProfile(id)?.colour)).toEqual(['lime', 'teal']);
});

test('the seat of a deleted child goes, and somebody is always left to play', async () => {
  const both = await open('gone', 'taras');
  expect(both.seated(both.plans)).toEqual(['taras teal', 'bot red']);
  const alone = await open('gone');
  expect(alone.seated(alone.plans)).toEqual(['olya rose', 'bot teal']);
});

test('somebody who is added is a guest, whom nothing keeps, until she is said to be the family’s', async () => {
  const page = await open('olya');
  const added = [...page.plans, page.newPlan(page.plans)];
  const party = page.edit(added, 2, { name: 'Zoe' });
  page.enrol(party, party);
  page.rememberPlans(party);
  expect([page.profiles().length, [...page.storage.items].join().includes('Zoe')]).toEqual([3, false]);
  expect(page.lastPlans().map(page.seatRequestOf)).toEqual(party.map(page.seatRequestOf));

  const family = page.withPicked(party, 2, 'child');
  page.enrol(family, family);
  expect(page.profiles().at(-1)).toMatchObject({ name: 'Zoe' });
  expect(page.seatRequestOf(family[2])).toEqual(page.seatRequestOf(party[2]));
});

test('a guest may have a child’s name, and another name makes another guest', async () => {
  const { plans, edit, withPicked, newPlan, seatRequestOf } = await open('olya');
  const namesake = edit(withPicked([...plans, newPlan(plans)], 2, 'guest'), 2, { name: 'Тарас' });
  expect(namesake[2].profile).toBeNull();
  expect(seatRequestOf(edit(namesake, 2, { name: 'Lee' })[2]).child).not.toBe(
    seatRequestOf(namesake[2]).child,
  );
});

test('people far away get a device each unless they share one, and are not the next game’s company', async () => {
  const page = await open('olya');
  const far = (shares: boolean): Plan => ({ ...page.newPlan([], 'far'), shares });
  const plans = [far(true), ...page.plans, far(false), far(true)];
  expect(plans.map((plan) => page.deviceOf(plan, plans))).toEqual([1, 0, 0, 2, 2]);
  page.rememberPlans(plans);
  expect(page.seated(page.lastPlans())).toEqual(page.seated(page.plans));
});
