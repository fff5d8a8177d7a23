import { expect, test, vi } from 'vitest';
import { fitGrid } from '$shared/fit-grid';
import type { Lesson, Step } from './lessons/lessons';
import { openedAt } from './board/counts';
import { labelOf } from './results/labels';
import { attendedClass, savedClass } from '$shared/saves/classes';
import { lessonUpNext, nextOn, onwardFrom, stepBefore, taughtIn, usual } from './course';

const vote = (name: string, is_guess: boolean): Step => ({
  kind: 'vote',
  name,
  words: name,
  ask: '',
  about: null,
  wrong: [],
  other: null,
  answers: ['1', '2'],
  right: '1',
  is_guess,
  cast: null,
});
const [guess, quiz] = [vote('guess', true), vote('quiz', false)];
const lesson: Lesson = {
  name: 'two',
  title: '',
  role: 'lesson',
  is_for_little: false,
  activities: [{ name: 'all', title: '', notes: '', links: [], minutes: 30, steps: [guess, quiz] }],
  myths: [],
  further: [],
};

test('the main button shows the votes, then the answer unless the dice are to give it, and then moves on', () => {
  expect(onwardFrom(lesson, usual('gather'), 'nothing')).toEqual({ step: guess });
  expect(onwardFrom(lesson, guess, 'nothing')).toEqual({ show: 'votes' });
  expect(onwardFrom(lesson, guess, 'votes')).toEqual({ step: quiz });
  expect(onwardFrom(lesson, quiz, 'votes')).toEqual({ show: 'answer' });
  expect(onwardFrom(lesson, quiz, 'answer')).toEqual({ step: usual('end') });
  expect(onwardFrom(lesson, usual('end'), 'nothing')).toBeUndefined();
});

const lessonOf = (...steps: Step[]): Lesson => ({
  ...lesson,
  activities: [{ ...lesson.activities[0], steps }],
});

test.each(['before', 'after'] as const)(
  'the check %s goes from question to question, and shows nothing',
  (role) => {
    expect(onwardFrom({ ...lesson, role }, guess, 'nothing')).toEqual({ step: quiz });
    expect(onwardFrom({ ...lesson, role }, quiz, 'nothing')).toEqual({ step: usual('end') });
  },
);

test('an opinion has no answer to show, and the lesson says which is one', () => {
  const blank = { ...quiz, right: '' };
  expect(onwardFrom(lessonOf(blank), blank, 'votes')).toEqual({ step: usual('end') });
  expect(onwardFrom(lesson, blank, 'votes')).toEqual({ show: 'answer' });
});

test('a game in a lesson is dealt, played and pooled, and then the lesson goes on', () => {
  const game: Step = { kind: 'tables', name: 'game', game: 'ice', edition: 'pond' };
  const pooled: Step = { kind: 'casts', name: 'pooled' };
  const playful = lessonOf(guess, game, pooled, quiz);
  expect(onwardFrom(playful, game, 'nothing', false)).toBe('deal');
  expect(onwardFrom(playful, game, 'nothing', true)).toEqual({ step: pooled });
  expect(onwardFrom(playful, pooled, 'nothing')).toEqual({ step: quiz });
  expect([game, pooled, quiz].map((step) => stepBefore(playful, step))).toEqual(['guess', 'game', 'pooled']);
});

test.each([
  ['gather', undefined, [], undefined],
  ['gather', undefined, ['check', 'a', 'own'], 'b'],
  ['gather', undefined, ['check', 'other'], 'another'],
  ['gather', 'a', ['check'], undefined],
  ['end', 'check', [], 'a'],
  ['end', 'check', ['check', 'a'], 'b'],
  ['end', 'a', ['check', 'a'], undefined],
] as const)('at %s with the lesson %s, after %j, the main button starts %s', (step, now, had, next) => {
  const named = (name: string): Lesson => ({ ...lesson, name, role: name === 'check' ? 'before' : 'lesson' });
  const meetings = had.map((name, at) => ({ at, came: 1, lessons: [named(name)] }));
  const paths = [['check', 'a', 'b'].map(named), ['other', 'another'].map(named)];
  const view = { step: usual(step), lesson: now ? named(now) : null, meetings, deal: 0 };
  expect(lessonUpNext(view, paths)?.name).toBe(next);
});

test.each([
  [[], undefined],
  [['a'], 'b'],
  [['b'], 'c'],
  [['b', 'a', 'own'], 'c'],
  [['c'], undefined],
])('after the lessons %j, the next is %s', (had, next) => {
  const meetings = had.map((name, at) => ({ at, came: 1, lessons: [{ ...lesson, name }] }));
  const path = ['a', 'b', 'c'].map((name) => ({ name }));
  expect(nextOn(path, taughtIn(meetings))?.name).toBe(next);
});

test('with no lesson, the tables lead to their casts, and every step but the first has one before it', () => {
  expect(onwardFrom(undefined, usual('gather'), 'nothing')).toBeUndefined();
  expect(onwardFrom(undefined, usual('tables'), 'nothing')).toEqual({ step: usual('casts') });
  const steps = [usual('gather'), quiz, usual('casts'), usual('end')];
  expect(steps.map((step) => stepBefore(undefined, step))).toEqual([undefined, 'gather', 'tables', 'gather']);
});

test.each([1, 7, 30, 40])('a grid has room for %i tiles, and no row to spare', (count) => {
  const { columns, rows } = fitGrid(count, { width: 1.5, height: 1 }, 1);
  expect(columns * rows).toBeGreaterThanOrEqual(count);
  expect(columns * (rows - 1)).toBeLessThan(count);
  expect(columns).toBeGreaterThanOrEqual(rows);
});

test('a class saved in the first format keeps its tokens, and its lesson is over after an hour', () => {
  const saved = `{"version":1,"data":[{"code":"BYPTEEH9","teacher":"t","projector":"s","pupil":"p","claim":null,
    "profile":null,"openedAt":1798500000000,"attendedAt":1798500600000}]}`;
  vi.stubGlobal('localStorage', { getItem: () => saved });
  expect(savedClass('BYPTEEH9')).toMatchObject({ teacher: 't', projector: 's', pupil: 'p' });
  const now = vi.spyOn(Date, 'now').mockReturnValue(1798500600000 + 59 * 60_000);
  expect(attendedClass()?.code).toBe('BYPTEEH9');
  now.mockReturnValue(1798500600000 + 61 * 60_000);
  expect(attendedClass()).toBeUndefined();
});

const threeActivities = {
  activities: ['a', 'b', 'c'].map((name) => ({ ...lesson.activities[0], name, steps: [vote(name, false)] })),
};

test.each([
  ['a', ['a'], true],
  ['b', ['a', 'b'], false],
  ['c', ['a', 'b'], false],
  ['b', ['a', 'b', 'c'], true],
])('a lesson opened at %s, with counts in %s, is a new one: %s', (step, counted, isNew) => {
  const taps = Object.fromEntries(counted.map((name) => [name, [[0]]]));
  expect(openedAt(step, { ...lesson, ...threeActivities }, { taps })).toEqual(
    isNew ? { taps: {}, earlier: taps } : { taps },
  );
});

function labels(names: string[], most: number): string[] {
  const fits = (text: string) => text.length <= most;
  return names.map((name, at) =>
    labelOf(
      name,
      names.filter((other) => other !== name),
      at + 1,
      fits,
    ),
  );
}

test('a shortened name keeps the letters that tell it from the others', () => {
  expect(labels(['Олександр', 'Олександра', 'Костянтин', 'Max'], 8)).toEqual([
    'Олек…ндр',
    'Олек…дра',
    'Костянт…',
    'Max',
  ]);
  expect(labels(['Alexandra', 'Alexandra (2)'], 9)).toEqual(['Alexandra', 'Alexa…(2)']);
  expect(labels(['Anna Maria Smith', 'Anna Sofia Smith'], 5).map((label) => label.includes('#'))).toEqual([
    false,
    false,
  ]);
});

test.each([4, 5, 6, 8, 12, 20])('in the room for %i letters, no two labels are alike', (most) => {
  const ends = ['', 'а', 'а+Костя', 'а+Катя', ' (2)', ' (12)', 'а (2)', ' Іваненко', ' Петренко', '.*'];
  const names = [...ends.map((end) => `Олександр${end}`), ...[28, 29, 30].map((count) => 'a'.repeat(count))];
  const found = labels(names, most);
  expect(new Set(found).size).toBe(names.length);
  expect(Math.max(...found.map(({ length }) => length))).toBeLessThanOrEqual(Math.max(most, 5));
});
