/** What suits a child of each age. Only what was set by hand is saved, so the rest changes as she grows. */
import * as v from 'valibot';
import { USUAL_HABITS, type Habits } from '../saves/habits';

/** The last stands for anybody older too. */
export const AGES = [4, 5, 6, 7, 8, 9, 10, 11];
export const OLDER = AGES[AGES.length - 1];
/** From here on she plays by herself, and in the whole game instead of the one for the youngest. */
export const GROWN = 7;

/** The month in which she would have been born if she had told her age on her birthday, such as `2020-03`. */
export const BORN = v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/));

export interface Support {
  help: number;
  habits: Habits;
}

export interface ByHand {
  help?: number;
  habits?: Partial<Habits>;
}

const STAGES: (Required<ByHand> & { from: number })[] = [
  { from: 9, help: 0, habits: { alone: true, coach: 'numbers' } },
  { from: GROWN, help: 0, habits: { alone: true } },
  { from: 6, help: 1, habits: { little: true } },
  { from: -Infinity, help: 2, habits: { little: true } },
];

export function bornFor(age: number): string {
  const now = new Date();
  return `${now.getFullYear() - age}-${String(now.getMonth() + 1).padStart(2, '0')}`;
}

/** It is never more than her true age, and a year less at most. */
export function ageOf(born: unknown): number | undefined {
  if (!v.is(BORN, born)) return undefined;
  const [now, [year, month]] = [new Date(), born.split('-').map(Number)];
  return now.getFullYear() - year - Number(now.getMonth() + 1 < month);
}

export function suited(born: unknown, byHand: ByHand = {}): Support {
  const age = ageOf(born);
  const stage = STAGES.find(({ from }) => age !== undefined && age >= from);
  return {
    help: byHand.help ?? stage?.help ?? 0,
    habits: { ...USUAL_HABITS, ...stage?.habits, ...byHand.habits },
  };
}

/** All that is set by hand once a child who was born then, and had `earlier` set so, is to have `wanted`. */
export function setByHand(born: unknown, wanted: Support, earlier: ByHand = {}): ByHand {
  const shown = suited(born, earlier);
  const changed = Object.entries(wanted.habits).filter(
    ([name, value]) => value !== undefined && value !== shown.habits[name as keyof Habits],
  );
  return {
    help: wanted.help === shown.help ? earlier.help : wanted.help,
    habits: changed.length > 0 ? { ...earlier.habits, ...Object.fromEntries(changed) } : earlier.habits,
  };
}
