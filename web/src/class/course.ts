/** The order of a class's steps, and what the teacher's main button does in each. */
import type { Schema } from '$shared/api';
import type { Lesson, Step } from './lessons/lessons';

type Shown = 'nothing' | 'votes' | 'answer';

export type Onward = { show: Shown } | { step: Step } | 'deal';

export const stepsOf = (lesson: Lesson | undefined): Step[] =>
  lesson?.activities.flatMap((activity) => activity.steps) ?? [];

export const usual = (name: 'gather' | 'tables' | 'casts' | 'end'): Step => ({ kind: name, name });

/** Tables that were dealt on a whim. They may come before the lesson, after it or with none. */
export const isApart = ({ kind, name }: Step): boolean =>
  (kind === 'tables' || kind === 'casts') && name === kind;

function courseOf(lesson: Lesson | undefined, step: Step): Step[] {
  if (isApart(step)) return [usual('gather'), usual('tables'), usual('casts'), usual('end')];
  return lesson ? [usual('gather'), ...stepsOf(lesson), usual('end')] : [usual('gather')];
}

const placeOf = (step: Step, course: Step[]) => course.findIndex(({ name }) => name === step.name);

/** The projector's own copy of a vote never says beforehand whether it has an answer, but the lesson's does. */
export function hasAnswer(lesson: Lesson | undefined, step: Step): boolean {
  const planned = stepsOf(lesson).find(({ name }) => name === step.name);
  return planned?.kind !== 'vote' || planned.right !== '';
}

/** A check shows nothing, since the one after the unit asks the same again. */
export function onwardFrom(
  lesson: Lesson | undefined,
  step: Step,
  shown: Shown,
  hasTables = false,
): Onward | undefined {
  if (step.kind === 'vote' && (lesson?.role ?? 'lesson') === 'lesson') {
    if (shown === 'nothing') return { show: 'votes' };
    if (shown === 'votes' && !step.is_guess && hasAnswer(lesson, step)) return { show: 'answer' };
  }
  if (step.kind === 'tables' && !hasTables && !isApart(step)) return 'deal';
  const course = courseOf(lesson, step);
  const next = step.kind === 'end' ? undefined : course[Math.max(0, placeOf(step, course)) + 1];
  return next && { step: next };
}

export function stepBefore(lesson: Lesson | undefined, step: Step): string | undefined {
  const course = courseOf(lesson, step);
  return step.kind === 'gather' ? undefined : (course[placeOf(step, course) - 1]?.name ?? 'gather');
}

/** By a lesson's name, when the class last had it. Earlier versions kept no time. */
export const taughtIn = (meetings: readonly Schema['ListedMeeting'][]): Map<string, number | null> =>
  new Map(meetings.flatMap(({ at, lessons }) => lessons.map(({ name }) => [name, at] as const)));

/** What follows the furthest that a class has had. A path that it has not begun has nothing next. */
export function nextOn<T extends { name: string }>(
  path: readonly T[],
  taught: { has(name: string): boolean },
): T | undefined {
  const furthest = path.findLastIndex(({ name }) => taught.has(name));
  return furthest < 0 ? undefined : path[furthest + 1];
}

/** The lesson that the main button starts: at a meeting that has none yet, or after the check that opens the unit. */
export function lessonUpNext(
  { step, lesson, meetings, deal }: Pick<Schema['TeacherView'], 'step' | 'lesson' | 'meetings' | 'deal'>,
  paths: readonly Lesson[][],
): Lesson | undefined {
  if (step.kind === 'gather' ? lesson || deal : step.kind !== 'end' || lesson?.role !== 'before')
    return undefined;
  const had = [...meetings.flatMap(({ lessons }) => lessons), ...(lesson ? [lesson] : [])].map(
    ({ name }) => name,
  );
  const path = had
    .map((name) => paths.find((path) => path.some((each) => each.name === name)))
    .findLast(Boolean);
  return path && nextOn(path, new Set(had));
}
