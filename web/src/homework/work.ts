/** What a child has done for her homework. It is kept apart from her voyage, which may have had the stars before. */
import * as v from 'valibot';
import { hashOf } from '$shared/hash';
import { changeProfile, childFacts, type Profile } from '$shared/profiles';
import { HOMEWORK } from '$shared/profiles/homework';
import { COUNT } from '$shared/profiles/voyage';
import type { Homework, Opened, Result } from './links';

/** By `HOMEWORK/STOP`, ranked by their number. */
const STARS = childFacts('homework-stars', COUNT, { isMany: true });
/** Under `name`, what her teacher calls her. */
const SCHOOL = childFacts('school', v.string());

export function putAway(child: string, { id, envelope }: Opened<Homework>, isAway = true): void {
  HOMEWORK.note(child, id, { link: envelope, isAway });
}

/** It is hers from now on. */
export function takeOn(child: string, homework: Opened<Homework>): void {
  if (!HOMEWORK.get(child, homework.id)) putAway(child, homework, false);
}

export function noteFinished(child: string, { id }: Homework, stop: string, stars: number): void {
  STARS.note(child, `${id}/${stop}`, stars, stars);
}

/** By each stop that she has finished. Reactive. */
export function starsOf(child: string, { id, stops }: Homework): Record<string, number> {
  const found = stops.map((stop) => [stop, STARS.get(child, `${id}/${stop}`)]);
  return Object.fromEntries(found.filter(([, stars]) => stars !== undefined));
}

/** Reactive. */
export const isDone = (child: string, homework: Homework): boolean =>
  Object.keys(starsOf(child, homework)).length === homework.stops.length;

export const schoolName = (child: string): string | undefined => SCHOOL.get(child, 'name');

/** A face with no name takes it too, so that a grown-up who taps the next link sees whose it is. */
export function noteSchoolName({ id, name: known }: Profile, name: string): void {
  SCHOOL.note(id, 'name', name);
  if (!known) changeProfile(id, { name });
}

/** Her id would let its holder rename her, and her tag would tell which games were hers. It has neither. */
export function resultOf(child: string, name: string, homework: Homework): Result {
  const { id, stops, desk } = homework;
  return {
    id,
    child: hashOf(`homework ${child}`).slice(0, 16),
    name,
    stars: starsOf(child, homework),
    stops,
    desk,
  };
}
