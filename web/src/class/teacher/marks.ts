/** The words in which the teacher is told of marks and misconceptions. The projector imports none of this. */
import type { Schema } from '$shared/api';
import { t } from '$shared/text';
import { lessonTitle } from '../lessons/lessons';
import type { Sign } from '../signs';

export type Mark = Schema['Marked']['mark'];

export const MARKS: readonly Mark[] = ['right', 'wrong', 'guess', 'opinion'];

/** For a text that ends in "… that". */
export const thatOf = (myth: string) => ({ that: t(`lab-myth-that-${myth}`) });

export const scoreOf = (hits: number, count: number): string => t('lab-score', { hits, count });

export const among = <Pupil extends Sign>(pupils: readonly Pupil[], ids: readonly number[]): Pupil[] =>
  pupils.filter(({ id }) => ids.includes(id));

export const lessonOrTables = (lesson: Schema['Heading'] | null): string =>
  lesson ? lessonTitle(lesson) : t('class-step-tables');
