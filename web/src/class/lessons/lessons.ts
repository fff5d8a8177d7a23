/** The lessons, as Python defines them. A text that is a list has one item to a line. */
import { api, ask, askedOnce, type Schema } from '$shared/api';
import { sum } from '$shared/numbers';
import { go } from '$shared/route.svelte';
import { loadAllTexts, t } from '$shared/text';
import { leaveBy } from '../../lab/visit';
import { copyForClass, herLesson } from './hers';

/** One that she keeps has an `id`. Its `name` only says whose words it takes. */
export type Lesson = Schema['Lesson'] & { id?: string };
export type Activity = Schema['Activity'];
export type Step = Activity['steps'][number];

export interface Link {
  label: string;
  picture: string;
  to: string[];
}

let all: Lesson[] = [];

/** A screen waits for this before it names a lesson, or words any part of a plan. */
export const loadLessons = askedOnce(async (signal) => {
  const [unit] = await Promise.all([ask(api.GET('/api/lessons', { signal })), loadAllTexts('plans')]);
  all = unit.lessons;
  return unit;
});

export const lessonTitle = ({ name, title }: Schema['Heading']): string =>
  title || t(`lab-lesson-title-${name}`);

export const isCheck = (lesson?: Schema['Heading'] | null): boolean => !!lesson && lesson.role !== 'lesson';

export const agesOf = (isForLittle: boolean): string =>
  t(isForLittle ? 'unit-ages-little' : 'unit-ages-older');

/** The checks and lessons of one age, in the order in which they are taught. */
export const pathOf = (isForLittle: boolean): Lesson[] =>
  all.filter(({ is_for_little }) => is_for_little === isForLittle);

export const lessonNamed = (name?: string | null) => all.find((lesson) => lesson.name === name);

/** The lesson that an address names, or else the first. None takes the place of one of hers that is not here. */
export const lessonAt = (name = ''): Lesson | undefined =>
  name.startsWith('own-') ? herLesson(name) : (lessonNamed(name) ?? all.find((each) => !isCheck(each)));

export const NOT_HERE = { code: 'lesson-not-here' };

/** What stands for it in an address. */
export const keyOf = ({ id, name }: Lesson): string => id ?? name;

/** As a class is given it: ours by its name, and hers whole. */
export const toTeach = (lesson: Lesson) =>
  lesson.id ? copyForClass({ ...lesson, id: lesson.id }) : lesson.name;

/** A lesson that she has made from nothing has no aims, needs or notes of ours. */
export const hasOurPlan = ({ name }: Lesson): boolean => name !== 'own';

export const toPlan = (lesson: Lesson) => go('lab', 'teacher', keyOf(lesson));

/** The link by which the teacher last left a plan. */
let taken: string | undefined;

export const wasTaken = (to: string[]) => taken === to.join('/');

export function takeLink(lesson: Lesson, to: string[]): void {
  taken = to.join('/');
  leaveBy(() => toPlan(lesson));
  go(...to);
}

/** The picture of its first experiment, if it has one. */
export function emblemOf(lesson: Lesson): string {
  const watched = lesson.activities.flatMap(({ steps }) => steps).find((step) => step.kind === 'watch');
  return isCheck(lesson) ? 'lab/flag' : watched ? `lab/story-${watched.experiment}` : 'lab/same';
}

/** The path that a lesson lies on, as a `Choice`'s options. Reactive. */
export function lessonOptions({ is_for_little }: Lesson) {
  return pathOf(is_for_little).map((lesson) => ({
    value: lesson.name,
    label: isCheck(lesson) ? t(`unit-check-${lesson.role}`) : lessonTitle(lesson),
    icon: emblemOf(lesson),
  }));
}

export function linkTo(address: string): Link {
  const to = address.split('/');
  const [screen, name, edition] = to;
  if (screen === 'new')
    return { label: `edition-name-${name}-${edition}`, picture: `${name}/edition-${edition}`, to };
  if (name === 'free') return { label: 'lab-free', picture: 'common/lab', to };
  return { label: `lab-title-${name}`, picture: `lab/story-${name}`, to };
}

/** The address that sets up the game which a step suggests. */
export const gameOf = (step: Step): string | undefined =>
  step.kind === 'tables' && step.game ? `new/${step.game}/${step.edition}` : undefined;

/** The text of a plan's aims or needs. The checks share theirs. */
export function planText({ name, role }: Schema['Heading'], part: 'aims' | 'needs'): string {
  return `lab-lesson-${part}-${role === 'lesson' ? name : part === 'aims' ? role : 'check'}`;
}

/** Where a teacher with one projector goes for this activity. */
export function linksOf(lesson: Lesson, { steps, links = [] }: Activity): Link[] {
  const asking = steps.filter(({ kind }) => kind === 'vote' || kind === 'throw').slice(0, 1);
  const onScreen = asking.map(({ name }) => ({
    label: 'lab-teacher-on-screen',
    picture: 'common/icon-tv',
    to: ['class', 'lesson', keyOf(lesson), name],
  }));
  const places = steps.flatMap((step) =>
    step.kind === 'watch' ? `lab/${step.experiment}` : (gameOf(step) ?? []),
  );
  return [...onScreen, ...[...places, ...links].map(linkTo)];
}

/** The minute at which an activity starts. */
export function startOf({ activities }: Lesson, index: number): number {
  return sum(activities.slice(0, index).map(({ minutes }) => minutes));
}

/** The items of a list. A question's answer follows it in brackets. */
export function linesOf(id: string, hidesAnswers: boolean): string[] {
  return t(id)
    .split('\n')
    .map((line) => (hidesAnswers ? line.replace(/\s*\(.*\)$/, '') : line));
}
