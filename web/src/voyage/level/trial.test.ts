import { expect, test } from 'vitest';
import type { Option, Round, TurnSoFar } from '../requests';
import { beginning, firstTryIn, Trial, type RoundSoFar } from './trial.svelte';

const option = (name: string, is_best: boolean, luck: Option['luck']) =>
  ({ name, is_best, luck, why: { code: name, picture: '', params: {} } }) as Option;
const OPTIONS = [option('poor', false, 'lucky'), option('best', true, 'unlucky'), option('bad', false, null)];
const PUZZLE = {
  level: 'level',
  goal: 'goal',
  params: {},
  table: null,
  cards: [],
  options: OPTIONS,
  turn: null,
  graded: null,
};
const ROUND: Round = { idea: 'idea', puzzles: [PUZZLE, PUZZLE, PUZZLE] };

const begin = (onchange: (progress: RoundSoFar) => void = () => {}) =>
  new Trial(beginning(ROUND, 'ask'), onchange);

/** Gives what the guide says of it. */
function choose(trial: Trial, name: string): string[] {
  const said: string[] = [];
  trial.choose(trial.puzzle.options.find((each) => each.name === name)!);
  for (trial.shown(); ['luck', 'why'].includes(trial.now.phase); trial.goOn()) said.push(trial.line.id);
  return said;
}

test('a best choice that misses earns its star, and a poor one that catches does not', () => {
  const trial = begin();
  expect(choose(trial, 'best')).toEqual(['voyage-luck-unlucky', 'voyage-why-best']);
  expect(choose(trial, 'poor')).toEqual(['voyage-luck-lucky', 'voyage-why-poor']);
  choose(trial, 'best');
  choose(trial, 'best');
  expect(trial.now).toMatchObject({ phase: 'done', stars: [true, false, true] });
});

test('hints grow from the idea to the counting to the answer, and only the answer costs the star', () => {
  const trial = begin();
  const hint = () => (trial.hint(), [trial.line.id, trial.showsWorking, trial.pointedAt?.name]);
  expect(hint()).toEqual(['voyage-tip-level', false, undefined]);
  expect(hint()).toEqual(['voyage-hint-working', true, undefined]);
  choose(trial, 'best');
  expect([hint(), hint(), hint()].at(-1)).toEqual(['voyage-hint-answer', true, 'best']);
  choose(trial, 'best');
  expect(trial.now.stars).toEqual([true, false, false]);
});

test('each wrong choice is closed and brings the next hint, so she cannot be stuck', () => {
  const trial = begin();
  choose(trial, 'bad');
  expect(choose(trial, 'bad')).toEqual([]);
  expect([trial.showsWorking, trial.pointedAt]).toEqual([true, undefined]);
  choose(trial, 'poor');
  expect([trial.open, trial.pointedAt]).toEqual([[OPTIONS[1]], OPTIONS[1]]);
});

test.each([
  ['best', true],
  ['bad', false],
])('a reload while the %s choice is being shown keeps what it deserves', (name, isEarned) => {
  let kept = '';
  const first = begin((progress) => (kept = JSON.stringify(progress)));
  first.choose(OPTIONS.find((each) => each.name === name)!);
  const trial = new Trial(JSON.parse(kept), () => {});
  expect([trial.chosen?.name, trial.now.stars[0]]).toEqual([name, isEarned]);
});

test('random taps on the options, the bulb and the button earn every star less than one time in ten', () => {
  let seed = 1;
  const below = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
  const tries = Array.from({ length: 1000 }, () => {
    const trial = begin();
    while (trial.now.phase !== 'done') {
      const tap = below(OPTIONS.length + 2);
      if (tap < OPTIONS.length) trial.choose(OPTIONS[tap]);
      else if (tap === OPTIONS.length) trial.hint();
      else trial.goOn();
      trial.shown();
    }
    return trial.now.stars.every(Boolean);
  });
  expect(tries.filter(Boolean).length).toBeGreaterThan(0);
  expect(tries.filter(Boolean).length).toBeLessThan(100);
});

test('on the whole table, a way is judged when it ends, and only the first one counts', () => {
  const turn = { room: null, start: { table: { game: 'ice' } } };
  const puzzles = [turn, { ...turn, room: 'HERS' }].map((each) => ({ ...PUZZLE, options: [], turn: each }));
  const trial = new Trial(beginning({ idea: 'turns', puzzles } as unknown as Round, 'ask'), () => {});
  const play = (made: string[], is_good?: boolean) => {
    const judgement = is_good === undefined ? null : { is_good, luck: null, why: { code: made[0] } };
    trial.play({ made, judgement } as TurnSoFar);
    trial.shown();
    return [trial.now.phase, trial.isOffTable, firstTryIn(trial.now)];
  };
  expect(play(['hack'])).toEqual(['ask', false, undefined]);
  expect(play(['hack', 'fish'], false)).toEqual(['why', true, false]);
  trial.goOn();
  expect(play(['step', 'fish'], true)).toEqual(['why', true, false]);
  trial.goOn();
  expect([trial.line.id, trial.isOffTable]).toEqual(['voyage-own', true]);
  trial.goOn();
  expect(play(['step', 'fish'], true)).toEqual(['why', true, true]);
  expect(trial.now.stars).toEqual([false, true]);
});
