import type { Snapshot } from '../api';

const EVENTS_KEPT = 64;

/** A brief snapshot brings only its new events. This puts back those that the same viewer was told before. */
export function withEarlierEvents(snapshot: Snapshot, before: Snapshot | undefined): Snapshot {
  const first = snapshot.events[0]?.n;
  if (!before || !first || (snapshot.secret && before.you !== snapshot.you)) return snapshot;
  const earlier = before.events.filter(({ n }) => n < first);
  if (earlier.at(-1)?.n !== first - 1) return snapshot;
  return { ...snapshot, events: [...earlier, ...snapshot.events].slice(-EVENTS_KEPT) };
}
