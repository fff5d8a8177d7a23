/** A child as the second release kept her, in a browser or a file, turned into facts. Two copies give the same keys. */
import * as v from 'valibot';
import type { FactKind } from '$shared/facts/kinds';
import { beats, isWithinLimits, type Fact } from '$shared/facts/sheets';
import { CATCHES, GREETED, LETTERS, SCENERY, SPOT } from '$shared/profiles/aquarium';
import { placeOf } from '$shared/profiles/identity';
import { RESULTS } from '$shared/profiles/offers';
import type { Profile } from '$shared/profiles/profile';
import { firstFacts } from '$shared/profiles/self';
import { COUNT, ROUNDS, STARS } from '$shared/profiles/voyage';
import { INTEGER, tableOf } from '$shared/schemas';

/** Nothing then had a time. Whatever is done today outranks both, and a browser's own outranks a file's. */
export const OLD_RANK = { file: 1, browser: 2 };
/** More than any child has played, so that a damaged number cannot fill the browser. */
const LONGEST_RUN = 1000;

export const STANDING = {
  run: INTEGER,
  terms: v.string(),
  skill: v.nullish(INTEGER),
  rooms: v.array(v.string()),
};

export const PARTS = {
  aquarium: v.object({ games: tableOf(LETTERS), greeted: LETTERS, scenery: tableOf(v.nullable(SPOT)) }),
  voyage: v.object({ stars: v.record(v.string(), COUNT), solved: v.record(v.string(), COUNT) }),
  form: v.array(v.object({ game: v.string(), ...STANDING })),
};

export type Parts = { [Name in keyof typeof PARTS]?: v.InferOutput<(typeof PARTS)[Name]> };

/** A guided game that was left and begun again had a key for each room: `GAME/EDITION/CODE-SEAT`. */
function catchesIn(games: Record<string, string>): Map<string, string> {
  const catches = new Map<string, string>();
  for (const [name, letters] of Object.entries(games)) {
    const key = name.replace(/\/[^/]*$/, '');
    catches.set(key, (catches.get(key) ?? '') + letters);
  }
  return catches;
}

/** Adds her to `sheets`. `place` is hers in the list. */
export function addOldChild(
  sheets: Map<string, Map<string, Fact>>,
  profile: Profile,
  parts: Parts,
  place: number,
  rank: number,
): void {
  function add<T>({ kind }: { kind: FactKind<T> }, key: string, value: T, itsRank: number): void {
    const [name, fact] = [kind.sheetFor(placeOf(profile.id), key), [itsRank, value] as const];
    if (isWithinLimits(key, fact) && beats(fact, sheets.get(name)?.get(key)))
      sheets.set(name, (sheets.get(name) ?? new Map()).set(key, fact));
  }

  sheets.set(...firstFacts(profile, place, rank));
  const { aquarium, voyage, form = [] } = parts;
  for (const [key, letters] of catchesIn(aquarium?.games ?? {})) add(CATCHES, key, letters, letters.length);
  for (const letter of aquarium?.greeted ?? '') add(GREETED, letter, 1, 1);
  for (const [piece, spot] of Object.entries(aquarium?.scenery ?? {})) add(SCENERY, piece, spot, rank);
  for (const [stop, count] of Object.entries(voyage?.stars ?? {}))
    add(STARS, stop, count, Math.min(count, LONGEST_RUN));
  for (const [idea, count] of Object.entries(voyage?.solved ?? {}))
    for (let round = 0; round < Math.min(count, LONGEST_RUN); round++)
      add(ROUNDS, `${idea} ${round}`, idea, 1);
  for (const { game, run, terms, skill = null, rooms } of form) {
    // Only the latest run was kept. The games before it count, as neither won nor lost.
    const count = Math.min(Math.max(rooms.length, Math.abs(run), 1), LONGEST_RUN);
    for (let ago = 0; ago < count; ago++)
      add(
        RESULTS,
        rooms[ago] ?? `${game} ${ago}`,
        [game, ago < Math.abs(run) ? Math.sign(run) : 0, terms, skill],
        count - ago,
      );
  }
}
