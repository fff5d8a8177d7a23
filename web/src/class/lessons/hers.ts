/** A teacher's own lessons, and the copies that her classes have. */
import type { Schema } from '$shared/api';
import { LESSON_VERSIONS as VERSIONS } from '$shared/editor/lessons';
import { randomId } from '$shared/id';
import { distinctName } from '$shared/names';

type Lesson = Schema['Lesson'];
export type OwnLesson = Lesson & { id: string };

export const LONGEST_TITLE = 60;

/** The last one edited comes first. Reactive. */
export const herLessons = (): OwnLesson[] => VERSIONS.all().map(({ id, lesson }) => ({ ...lesson, id }));

export const herLesson = (id: string | undefined) => herLessons().find((lesson) => lesson.id === id);

/** Only what it teaches, without where it is kept. */
export const withoutId = (lesson: Lesson & { id?: string }): Lesson =>
  JSON.parse(JSON.stringify({ ...lesson, id: undefined, kept_as: undefined }));

export const isSameLesson = (one: Lesson, other: Lesson): boolean =>
  JSON.stringify(withoutId(one)) === JSON.stringify(withoutId(other));

/** Hers that differs from this one at most in its title, and best not even in that. Reactive. */
export function herCopyOf(lesson: Lesson): OwnLesson | undefined {
  const copies = herLessons().filter((hers) => isSameLesson({ ...hers, title: lesson.title }, lesson));
  return copies.find(({ title }) => title === lesson.title) ?? copies[0];
}

/** A new lesson has none yet, and cannot be taught. */
export const hasSteps = ({ activities }: Lesson): boolean => activities.some(({ steps }) => steps.length);

/** A class's copy says which of hers it is. Reactive. */
export const copyForClass = (lesson: OwnLesson): Lesson => ({
  ...withoutId(lesson),
  kept_as: { id: lesson.id, at: VERSIONS.changedAt(lesson.id) },
});

/** What takes the place of a class's copy, if she has changed hers since. A device that lags has none. Reactive. */
export function newerThan(copy: Lesson): Lesson | undefined {
  const hers = herLesson(copy.kept_as?.id);
  const isNewer = hers && hasSteps(hers) && VERSIONS.changedAt(hers.id) > copy.kept_as!.at;
  return isNewer && !isSameLesson(hers, copy) ? copyForClass(hers) : undefined;
}

/** False if the browser could not keep it. */
export const keepLesson = (id: string, lesson: Lesson): boolean =>
  VERSIONS.keep(id, { lesson: withoutId(lesson) });

export const deleteLesson = (id: string): void => VERSIONS.delete(id);

/** Its title gets a number if another has it. Gives its id, or nothing if it is too large to keep. */
export function addLesson(lesson: Lesson): string | undefined {
  const taken = herLessons().map(({ title }) => title);
  const title = distinctName([...lesson.title].slice(0, LONGEST_TITLE).join('').trim(), taken, LONGEST_TITLE);
  const id = `own-${randomId().slice(0, 12)}`;
  keepLesson(id, { ...lesson, title });
  return herLesson(id)?.id;
}
