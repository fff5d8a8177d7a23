/** What a lesson on one projector has counted. It lasts through a reload, and through a look at the plan. */
import { unfinished } from '$shared/unfinished';
import type { Lesson } from '../lessons/lessons';

/** By step: each tap's hands or throws, as places among the answers or among the outcomes. */
type Taps = Partial<Record<string, number[][]>>;

export interface Counts {
  taps: Taps;
  /** Those of the lesson before, in case it was not over after all. */
  earlier?: Taps;
  /** Still true after a reload, which closes nothing. */
  isOpen?: boolean;
}

export const keptCounts = ({ id, name }: Lesson) => unfinished<Counts>(`class-counts-${id ?? name}`);

export const isBlank = (taps: Taps = {}): boolean => !Object.values(taps).some((each) => each?.length);

export const fromZero = (counts: Counts): Counts =>
  isBlank(counts.taps) ? counts : { taps: {}, earlier: counts.taps };

/** To open a lesson at its start, or at an activity that it has gone past, is to begin it again. */
export function openedAt(step: string, { activities }: Lesson, counts: Counts): Counts {
  const activity = activities.findIndex(({ steps }) => steps.some(({ name }) => name === step));
  const later = activities.slice(activity + 1).flatMap(({ steps }) => steps);
  return activity === 0 || later.some(({ name }) => counts.taps[name]?.length) ? fromZero(counts) : counts;
}
