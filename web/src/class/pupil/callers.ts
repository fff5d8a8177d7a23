/** One set of tablets serves several classes. Each tablet finds the one that is meeting now. */
import type { StrangerView } from '../line.svelte';

type Door = Pick<StrangerView, 'code' | 'is_meeting' | 'met_at' | 'phase' | 'roll'>;

const latestFirst = (one: Door, other: Door) => (other.met_at ?? 0) - (one.met_at ?? 0);

/** The other classes that wait for a pupil. */
export const callersOf = <T extends Door>(code: string, doors: T[]): T[] =>
  doors.filter((door) => door.code !== code && door.roll.length).sort(latestFirst);

/**
 * Where a tablet goes by itself. It never leaves a lesson that is going on, since two teachers may share the set.
 * From one that has only just ended it goes to a class that began later and is still coming in.
 */
export function nextClass<T extends Door>(code: string, doors: T[]): T | undefined {
  const here = doors.find((door) => door.code === code);
  if (here?.phase !== 'end') return undefined;
  return callersOf(code, doors).find(
    (other) => !here.is_meeting || (other.phase === 'gather' && latestFirst(other, here) < 0),
  );
}

/** The class that the start page offers. An earlier one that was never ended does not call. */
export function summoner<T extends Door>(doors: T[]): T | undefined {
  const [latest] = doors.filter((door) => door.is_meeting).sort(latestFirst);
  return latest?.roll.length ? latest : undefined;
}
