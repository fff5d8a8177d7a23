/** Moving a lesson's parts and steps. Each function gives new lists, so the old ones can be brought back. */
import type { Activity, Step } from '../lessons/lessons';

export function withItem<T>(items: readonly T[], at: number, ...instead: T[]): T[] {
  return [...items.slice(0, at), ...instead, ...items.slice(at + 1)];
}

export function withMoved<T>(items: readonly T[], at: number, by: -1 | 1): T[] {
  const others = withItem(items, at);
  return [...others.slice(0, at + by), items[at], ...others.slice(at + by)];
}

export const withSteps = (parts: readonly Activity[], part: number, steps: Step[]): Activity[] =>
  withItem(parts, part, { ...parts[part], steps });

export const canMoveStep = (parts: readonly Activity[], part: number, at: number, by: -1 | 1): boolean =>
  !!(parts[part].steps[at + by] ?? parts[part + by]);

/** Past the edge of its part, it goes into the next. */
export function withStepMoved(parts: readonly Activity[], part: number, at: number, by: -1 | 1): Activity[] {
  const { steps } = parts[part];
  if (steps[at + by]) return withSteps(parts, part, withMoved(steps, at, by));
  const next = parts[part + by].steps;
  const rest = withSteps(parts, part, withItem(steps, at));
  return withSteps(rest, part + by, by < 0 ? [...next, steps[at]] : [steps[at], ...next]);
}
