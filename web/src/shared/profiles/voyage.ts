import * as v from 'valibot';
import { INTEGER } from '../schemas';
import { childFacts } from './identity';

export const COUNT = v.pipe(INTEGER, v.minValue(0));

/** The most stars that she has had at each stop that she has finished, ranked by their number. */
export const STARS = childFacts('stars', COUNT);
/** The same, in levels that she left before their end. */
export const EARLY_STARS = childFacts('early-stars', COUNT);
/** By its own id, each round of fresh puzzles in which she earned every star. The value is its idea. */
export const ROUNDS = childFacts('rounds', v.string(), { isMany: true });

/** How far a child has sailed. It only grows. */
export interface Log {
  stars: Record<string, number>;
  /** For each idea, how many rounds. */
  solved: Record<string, number>;
}

/** Reactive. */
export function logOf(child: string): Log {
  const solved = new Map<string, number>();
  for (const idea of ROUNDS.of(child).values()) solved.set(idea, (solved.get(idea) ?? 0) + 1);
  const early = EARLY_STARS.of(child);
  const stars = [...STARS.of(child)].map(([stop, count]) => [stop, Math.max(count, early.get(stop) ?? 0)]);
  return { stars: Object.fromEntries(stars), solved: Object.fromEntries(solved) };
}

export const noteStars = (child: string, stop: string, count: number): void =>
  STARS.note(child, stop, count, count);
