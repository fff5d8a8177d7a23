import { expect, test } from 'vitest';
import { callersOf, nextClass, summoner } from './callers';

const FOX = { id: 1, animal: 'fox', badge: 'red', name: null } as const;

/** With no time, its meeting is over. */
const door = (code: string, phase: 'gather' | 'lesson' | 'end', met_at: number | null = null) => ({
  code,
  phase,
  met_at,
  is_meeting: met_at !== null,
  roll: phase === 'end' ? [] : [FOX],
});

test.each([
  [
    'last week’s class goes to the latest',
    [door('A', 'end'), door('B', 'lesson', 1), door('C', 'lesson', 2)],
    'C',
  ],
  ['an ended lesson goes to the next class', [door('A', 'end', 1), door('B', 'gather', 2)], 'B'],
  ['an ended lesson does not go next door', [door('A', 'end', 1), door('B', 'lesson', 2)], undefined],
  ['nor back to an earlier class', [door('A', 'end', 2), door('B', 'gather', 1)], undefined],
  ['a class that is coming in stays', [door('A', 'gather', 1), door('B', 'gather', 2)], undefined],
  ['with nobody meeting, it waits', [door('A', 'end'), door('B', 'end')], undefined],
])('a tablet in %s', (_, doors, code) => {
  expect(nextClass('A', doors)?.code).toBe(code);
});

test('a class that was never ended can still be chosen, but does not call from the start page', () => {
  const doors = [door('A', 'lesson', 1), door('B', 'end', 2)];
  expect(callersOf('B', doors).map(({ code }) => code)).toEqual(['A']);
  expect(summoner(doors)).toBeUndefined();
  expect(summoner([...doors, door('C', 'gather', 3)])?.code).toBe('C');
});
