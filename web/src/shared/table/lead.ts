import { isGuided } from '../guided';
import type { Habits } from '../saves';
import type { Sitting } from './sitting';

type Seated = Pick<Sitting<unknown>, 'habits' | 'snapshot'>;

/** With chances off, a glow would only give away what she has chosen to work out. */
export const playsAlone = ({ alone, coach }: Habits): boolean => !!alone || coach === 'off';

/** Whether the viewer is shown what is legal, and never what is best. A guided game leads everybody. */
export const isByMyself = ({ habits, snapshot }: Seated): boolean =>
  playsAlone(habits) && !isGuided(snapshot);

/**
 * The moves that a table may lead her to unasked. No table reads them from the snapshot itself.
 * By herself, she is led only where there is one move to make, such as a throw.
 */
export function leadOf(sitting: Seated): { suggested: readonly string[]; ranked: readonly string[] } {
  const { coach, moves } = sitting.snapshot;
  return isByMyself(sitting) ? { suggested: moves.length === 1 ? moves : [], ranked: [] } : coach;
}
