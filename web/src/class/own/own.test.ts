import { expect, test, vi } from 'vitest';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';
import type { Activity, Lesson, Step } from '../lessons/lessons';
import { answerOf, hasOwnAnswers, type Vote } from '../steps';
import { canMoveStep, withStepMoved } from './arranging';
import { blankForm, rowsOf, tableOf } from './form';

vi.mock('$shared/api', () => ({}));
vi.mock('$shared/speech', () => ({}));

const part = (names: string): Activity => ({
  name: '',
  title: '',
  notes: '',
  minutes: 5,
  links: [],
  steps: [...names].map((name): Step => ({ kind: 'casts', name })),
});
const told = (parts: Activity[]) =>
  parts.map(({ steps }) => steps.map(({ name }) => name).join('')).join('|');

test('a step moves within its part, then into the next, and never out of the lesson', () => {
  const parts = ['ab', '', 'c'].map(part);
  expect(told(withStepMoved(parts, 0, 0, 1))).toBe('ba||c');
  expect(told(withStepMoved(parts, 0, 1, -1))).toBe('ba||c');
  expect(told(withStepMoved(parts, 0, 1, 1))).toBe('a|b|c');
  expect(told(withStepMoved(['ab', 'cd'].map(part), 1, 0, -1))).toBe('abc|d');
  expect([canMoveStep(parts, 0, 0, -1), canMoveStep(parts, 2, 0, 1)]).toEqual([false, false]);
  expect(told(parts)).toBe('ab||c');
});

test('an empty answer is left out, and only a marked question has misconceptions', () => {
  const rows = [...rowsOf([' ', 'Red']), { answer: 'Blue', myth: 'wish' }];
  const form = { ...blankForm(), kind: 'typed', ask: 'Which?', rows, right: 1 } as const;
  expect(tableOf(form)).toMatchObject({ answers: ['Red', 'Blue'], right: 'Red', wrong: [rows[2]] });
  expect(tableOf({ ...form, right: 2 })).toMatchObject({ right: 'Blue', wrong: [] });
  expect(tableOf({ ...form, right: 0 })).toMatchObject({ right: '', wrong: [] });
  expect(tableOf({ ...form, isGuess: true })).toMatchObject({ right: 'Red', wrong: [], is_guess: true });
});

const typed = (...answers: string[]) => ({ ask: 'Which?', about: null, words: '', answers }) as Vote;

test('her answers stay text, each with a mark of its own, unless all of them can be drawn', () => {
  const odd = ['constructor', '__proto__', 'first', 'sure', '1/2', '007', 'size-49', ...'abcde'];
  const answers = odd.map((value) => answerOf(typed(...odd), value));
  expect(answers.map(({ label }) => label.params?.text)).toEqual(odd);
  expect(new Set(answers.map(({ picture }) => picture)).size).toBe(12);
  expect(hasOwnAnswers(typed('constructor', 'yes'))).toBe(true);
  expect(hasOwnAnswers(typed('size-48', 'face-6', '0', '6/36', 'same'))).toBe(false);
  expect(answerOf(typed('1/2', '1/3'), '1/3').fraction).toEqual({ hits: '1', count: '3' });
});

test('a lesson kept in the first format opens, and a second of its title gets a number', async () => {
  const storage = new FakeStorage();
  storage.setItem(
    'ulov.facts.lessons/0',
    `{"version":1,"data":{"facts":{"own-sample/line":[1798500000000,{"lesson":{"name":"own","title":"Sixes",
    "role":"lesson","is_for_little":false,"activities":[{"name":"","title":"","notes":"In a ring","minutes":5,
    "steps":[{"kind":"watch","name":"lab-due","experiment":"due"}],"links":[]}],"myths":[],"further":[]}}]}}}`,
  );
  await loadPage(storage);
  const { addLesson, herLessons } = await import('../lessons/hers');
  const [kept] = herLessons();
  expect([kept.id, kept.activities[0].notes]).toEqual(['own-sample', 'In a ring']);
  addLesson(kept);
  expect(herLessons().map(({ title }) => title)).toEqual(['Sixes 2', 'Sixes']);
  expect(addLesson({ ...kept, myths: ['x'.repeat(64_000)] })).toBeUndefined();
});

test('a class’s copy gives way only to a later version of the same lesson', async () => {
  await loadPage(new FakeStorage());
  const { addLesson, copyForClass, herLesson, keepLesson, newerThan } = await import('../lessons/hers');
  const lesson = { name: 'own', title: 'Sixes', activities: [part('ab')] } as Lesson;
  const id = addLesson(lesson)!;
  const copy = copyForClass(herLesson(id)!);
  const withQuestion = { ...copy, activities: [part('abc')] };
  expect([copy, withQuestion, lesson].map(newerThan)).toEqual([undefined, undefined, undefined]);
  keepLesson(id, { ...lesson, activities: [part('')] });
  expect(newerThan(copy)).toBeUndefined();
  keepLesson(id, { ...lesson, activities: [part('ba')] });
  const newer = newerThan(withQuestion)!;
  expect([told(newer.activities), newerThan(newer)]).toEqual(['ba', undefined]);
  expect(newerThan({ ...copy, kept_as: { id, at: newer.kept_as!.at + 1 } })).toBeUndefined();
});

test('a lesson that was deleted here is found in the family’s file', async () => {
  await loadPage(new FakeStorage());
  const { addLesson, deleteLesson } = await import('../lessons/hers');
  const { LESSON_VERSIONS } = await import('$shared/editor/lessons');
  const { sheetAt, sheetNames } = await import('$shared/facts/store.svelte');
  const id = addLesson({ name: 'own', title: 'Sixes', activities: [part('a')] } as Lesson)!;
  const file = new Map(sheetNames().map((name) => [name, sheetAt(name)!]));
  expect(LESSON_VERSIONS.in(file)).toMatchObject([{ id, isDeleted: false }]);
  deleteLesson(id);
  expect(LESSON_VERSIONS.in(file)).toMatchObject([
    { version: { lesson: { title: 'Sixes' } }, isDeleted: true },
  ]);
});
