/** A teacher's own lessons. They are hers and no one class's, so they are kept as the workshop's editions are. */
import * as v from 'valibot';
import type { Schema } from '$shared/api';
import { Versions } from '$shared/facts/versions';
import { randomId } from '$shared/id';
import { distinctName } from '$shared/names';

type Lesson = Schema['Lesson'];
export type OwnLesson = Lesson & { id: string };

export const LONGEST_TITLE = 60;

const STEP = v.object({ kind: v.string(), name: v.string() });
const PART = v.object({ name: v.string(), title: v.string(), notes: v.string(), steps: v.array(STEP) });
const SHAPE = v.object({ name: v.string(), title: v.string(), activities: v.array(PART) });
/** It is only checked, since parsing would reorder its keys, and lessons are compared as JSON. */
const LESSON = v.custom<Lesson>((lesson) => v.is(SHAPE, lesson));

const VERSIONS = new Versions('lessons', v.object({ lesson: LESSON }));

/** The last one edited comes first. Reactive. */
export const herLessons = (): OwnLesson[] => VERSIONS.all().map(({ id, lesson }) => ({ ...lesson, id }));

export const herLesson = (id: string | undefined) => herLessons().find((lesson) => lesson.id === id);

/** As the engine takes it. */
export const withoutId = (lesson: Lesson & { id?: string }): Lesson =>
  JSON.parse(JSON.stringify({ ...lesson, id: undefined }));

export const isSameLesson = (one: Lesson, other: Lesson): boolean =>
  JSON.stringify(withoutId(one)) === JSON.stringify(withoutId(other));

/** Hers that differs from this one at most in its title. Reactive. */
export const herCopyOf = (lesson: Lesson): OwnLesson | undefined =>
  herLessons().find((hers) => isSameLesson({ ...hers, title: lesson.title }, lesson));

/** A new lesson has none yet, and cannot be taught. */
export const hasSteps = ({ activities }: Lesson): boolean => activities.some(({ steps }) => steps.length);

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
