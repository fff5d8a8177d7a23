/** The lessons, as Python defines them. A text that is a list has one item to a line. */
import { api, ask, askedOnce, type Schema } from '$shared/api';
import { sum } from '$shared/numbers';
import { go } from '$shared/route.svelte';
import { t } from '$shared/text';
import { leaveBy } from '../../lab/visit';

export type Lesson = Schema['Lesson'];
export type Activity = Schema['Activity'];
export type Step = Activity['steps'][number];

export interface Link {
  label: string;
  picture: string;
  to: string[];
}

let all: Lesson[] = [];

/** A screen waits for this before it names a lesson. */
export const loadLessons = askedOnce(async (signal) => {
  const unit = await ask(api.GET('/api/lessons', { signal }));
  all = unit.lessons;
  return unit;
});

export const lessonTitle = ({ name, title }: Schema['Heading']): string =>
  title || t(`lab-lesson-title-${name}`);

export const lessonNamed = (name?: string | null) => all.find((lesson) => lesson.name === name);

/** The lesson that an address names, or else the first. */
export const lessonAt = (name: string): Lesson => lessonNamed(name) ?? all[0];

export const toPlan = ({ name }: Lesson) => go('lab', 'teacher', name);

/** The link by which the teacher last left a plan. */
let taken: string | undefined;

export const wasTaken = (to: string[]) => taken === to.join('/');

export function takeLink(lesson: Lesson, to: string[]): void {
  taken = to.join('/');
  leaveBy(() => toPlan(lesson));
  go(...to);
}

const EMBLEMS: Record<string, string> = { '5-7': 'lab/story-sure', '8-10': 'lab/story-seven' };

/** The lessons as a `Choice`'s options. Reactive. */
export function lessonOptions() {
  return all.map(({ name }) => ({
    value: name,
    label: t(`lab-lesson-ages-${name}`),
    note: t(`lab-lesson-title-${name}`),
    icon: EMBLEMS[name] ?? 'lab/same',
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

/** Where a teacher with one projector goes for this activity. */
export function linksOf(lesson: Lesson, { steps, links = [] }: Activity): Link[] {
  const asking = steps.filter(({ kind }) => kind !== 'watch').slice(0, 1);
  const onScreen = asking.map(({ name }) => ({
    label: 'lab-teacher-on-screen',
    picture: 'common/icon-tv',
    to: ['class', 'lesson', lesson.name, name],
  }));
  const experiments = steps.flatMap((step) => (step.kind === 'watch' ? `lab/${step.experiment}` : []));
  return [...onScreen, ...[...experiments, ...links].map(linkTo)];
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
