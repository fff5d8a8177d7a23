import { expect, test, vi } from 'vitest';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';
import sample from '../samples/homework-1.json';

await loadPage(new FakeStorage());
const { seal } = await import('$shared/envelope');
const { addProfile, findProfile } = await import('$shared/profiles');
const { waitingHomework } = await import('$shared/profiles/homework');
const { noteStars } = await import('$shared/profiles/voyage');
const { HOMEWORK_LINK, isHerComputer, isTappable, linkBack, linkHome, openLink, RESULT_LINK } =
  await import('./links');
const { noteFinished, noteSchoolName, putAway, resultOf, takeOn } = await import('./work');

const homework = { ...sample.homework.contents, envelope: sample.homework.envelope };

test('both links of version 1 open whole', () => {
  expect(openLink(HOMEWORK_LINK, `${homework.envelope}?utm_source=chat`)).toEqual(homework);
  expect(openLink(RESULT_LINK, sample.result.envelope)).toMatchObject(sample.result.contents);
});

test('a link that is cut or newer says so, and only a web address is taken for a desk', () => {
  const newer = seal({ ...HOMEWORK_LINK, version: 2 }, homework);
  expect(openLink(HOMEWORK_LINK, homework.envelope.slice(0, -9))).toEqual({ code: 'link-damaged' });
  expect(openLink(HOMEWORK_LINK, newer)).toEqual({ code: 'link-from-newer-version' });
  for (const desk of ['', 'javascript:alert(1)', 'https://school.example@other.example/'])
    expect(openLink(HOMEWORK_LINK, seal(HOMEWORK_LINK, { ...homework, desk }))).toHaveProperty(
      'desk',
      undefined,
    );
});

test('a result leads to no address but the front page of a computer nearby', () => {
  const hers = ['http://localhost:8000/', 'http://192.168.1.5:8000/', 'http://[::1]:8000/index.html'];
  const madeUp = [
    'https://other.example/',
    'http://[2001:db8::1]/',
    'http://192.168.1.1/reset',
    'http://localhost/?a=1',
    undefined,
  ];
  expect([...hers, ...madeUp].filter(isHerComputer)).toEqual(hers);
});

test('a face with no name takes the one that was sent, and any other keeps its own', () => {
  const children = [addProfile({ colour: 'teal' })!, addProfile({ name: 'Sunny' })!];
  for (const child of children) noteSchoolName(child, 'Ola');
  expect(children.map(({ id }) => findProfile(id)!.name)).toEqual(['Ola', 'Sunny']);
});

test('a result has her best for this homework, and nothing from before or from a sibling', () => {
  const [olya, max] = [addProfile({ name: 'Оля' })!.id, addProfile({ name: 'Max' })!.id];
  noteStars(olya, 'lab-seven', 1);
  noteFinished(olya, { ...homework, id: 'a'.repeat(12) }, 'lab-seven', 1);
  noteFinished(max, homework, 'jelly-due', 3);
  for (const stars of [0, 2, 1]) noteFinished(olya, homework, 'jelly-due', stars);
  const result = resultOf(olya, 'Оля', homework);
  expect(result).toEqual({ ...sample.result.contents, child: expect.stringMatching(/^[0-9a-f]{16}$/) });
  expect([olya, resultOf(max, 'Оля', homework).child]).not.toContain(result.child);
});

test('the start page offers it until it is put away, even if its link is opened again', () => {
  const { id } = addProfile({ name: 'Zoe' })!;
  takeOn(id, homework);
  expect(waitingHomework(id)).toBe(homework.envelope);
  putAway(id, homework);
  takeOn(id, homework);
  expect(waitingHomework(id)).toBeUndefined();
});

test.each([
  ['https://table.example/ulov/', 'https://table.example/ulov/app/#/open/E', true],
  ['http://localhost:8000/', 'http://localhost:8000/#/open/E', false],
  ['http://192.168.1.5:8000/', 'http://192.168.1.5:8000/#/open/E', false],
])('homework that is set at %s leads to %s', (desk, link, opensFarAway) => {
  vi.stubGlobal('location', new URL(desk));
  expect([linkHome('E'), isTappable(link)]).toEqual([link, opensFarAway]);
  vi.stubGlobal('location', new URL('https://site.example/'));
  expect(linkBack('E', desk)).toBe(`${opensFarAway ? desk : 'https://site.example/'}#/open/E`);
});

test('a site that the teacher has named takes the place of her own computer', async () => {
  vi.stubGlobal('location', new URL('http://localhost:8000/'));
  (await import('../party/address')).namedSite.write('https://site.example/');
  expect(linkHome('E')).toBe('https://site.example/#/open/E');
});
