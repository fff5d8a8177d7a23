/** How the dice have fallen in all of a child's games. */
import * as v from 'valibot';
import type { Snapshot } from '$shared/api';
import { pooledCounts } from '$shared/dice/tally';
import { childFacts } from '$shared/profiles';
import { childAt, seatKey } from '$shared/profiles/seats';
import { INTEGER } from '$shared/schemas';

type Played = Pick<Snapshot, 'code' | 'link' | 'rev' | 'players' | 'real_dice' | 'thrown'>;

/** More than this in one game can only be damage. */
const MOST_OF_ONE_FACE = 200_000;
const COUNTS = v.array(v.pipe(INTEGER, v.minValue(0), v.maxValue(MOST_OF_ONE_FACE)));
const FACT = v.strictTuple([v.string(), v.boolean(), COUNTS, COUNTS, COUNTS]);

/**
 * By `CODE-SEAT`, and ranked by the room's `rev`: the mark of the dice, whether they were real, and how often each
 * face fell for her, for the robots and for the other people. A list is empty if nobody of that sort played.
 */
const THROWS = childFacts('throws', FACT, {
  isMany: true,
});

/** An unfinished game counts too. Otherwise the games that she gave up for bad luck would be missing. */
export function keepThrows(game: Played): void {
  const { code, link, rev, players, real_dice, thrown } = game;
  // Each link opens a room whose `rev` begins afresh.
  const rank = link ? thrown.counts.flat().reduce((sum, count) => sum + count, 0) : rev;
  for (const [seat, hers] of thrown.counts.entries()) {
    const [child, key] = [childAt(game, seat)?.id, seatKey(link ?? code, seat)];
    if (!child) continue;
    const others = (arePeople: boolean) =>
      pooledCounts(thrown.counts.filter((_, at) => at !== seat && players[at].person === arePeople));
    const fact: v.InferOutput<typeof FACT> = [thrown.dice, real_dice, hers, others(false), others(true)];
    const known = THROWS.get(child, key);
    if (known ? String(known) !== String(fact) : thrown.counts.flat().some(Boolean))
      THROWS.note(child, key, fact, rank);
  }
}

/** Hers, the robots' and other people's, in all her games with dice like these. Real ones are kept apart. Reactive. */
export function throwsLike(
  { real_dice, thrown }: Pick<Played, 'real_dice' | 'thrown'>,
  child: string,
): number[][] {
  const none = thrown.counts[0].map(() => 0);
  const games = [...THROWS.of(child).values()].flatMap(([dice, isReal, ...rows]) =>
    dice === thrown.dice && isReal === real_dice ? [rows] : [],
  );
  return [0, 1, 2].map((row) =>
    pooledCounts([none, ...games.map((rows) => rows[row]).filter(({ length }) => length === none.length)]),
  );
}
