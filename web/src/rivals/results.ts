/** How a game's result gets into her facts, and out again. */
import type { Snapshot } from '$shared/api';
import { HELPS } from '$shared/profiles';
import { BEATEN, SCORES } from '$shared/profiles/rivals';
import { childAt, seatKey } from '$shared/profiles/seats';
import type { Outcome } from './bests';
import { ladderOf, type Rival } from './ladders';

/** A game's number goes up whenever the engine grades its choices in a new way. */
const MEASURES: Record<string, number | undefined> = { jelly: 2 };

/** For each child of the family, wherever she sits. It is safe to repeat. */
export function keepResults(snapshot: Snapshot): void {
  const { code, game, edition, helps, scores } = snapshot;
  for (const { seat, lead, good, counted, beaten } of snapshot.results) {
    const [child, key, help] = [childAt(snapshot, seat)?.id, seatKey(code, seat), helps[seat]];
    if (!child || !edition.shipped) continue;
    if (!SCORES.get(child, key))
      SCORES.note(child, key, [
        game,
        edition.shipped,
        help,
        scores[seat],
        lead,
        good,
        counted,
        MEASURES[game] ?? 1,
      ]);
    for (const rival of beaten) BEATEN.note(child, rival, help, HELPS.length - help);
  }
}

/** Oldest first. Reactive. */
export function outcomesOf(child: string, game: string): Outcome[] {
  return [...SCORES.of(child)].flatMap(
    ([key, [played, edition, help, score, lead, good, counted, measure = 1]]) =>
      played === game ? { key, edition, help, score, lead, good, counted, measure } : [],
  );
}

/** The lowest that she has yet to beat. Reactive. */
export const nextRival = (child: string, game: string): Rival | undefined =>
  ladderOf(game).find((rival) => !BEATEN.of(child).has(rival));
