/** How what a child has caught in a game gets into her facts, once. */
import type { Schema, Snapshot } from '$shared/api';
import { isGuided } from '$shared/guided';
import type { Profile } from '$shared/profiles';
import { CATCHES, GUIDED, noteCatches } from '$shared/profiles/aquarium';
import { childAt, childTagged, seatKey } from '$shared/profiles/seats';
import { noteStars } from '$shared/profiles/voyage';
import { countsOf, lettersOf, type Counts, type Kind } from './kinds';

const GUIDED_STARS = 3;

/** A snapshot, or a game's line in a list. */
export type Played = Pick<
  Snapshot,
  'code' | 'link' | 'game' | 'edition' | 'origin' | 'players' | 'hauls' | 'over'
>;

export const lettersCaught = (child: string): string => [...CATCHES.of(child).values()].join('');

export const keyOf = (game: Played, seat: number): string =>
  isGuided(game) ? `${game.game}/${game.edition.teaches}` : seatKey(game.link ?? game.code, seat);

function childrenIn(game: Played): { haul: Schema['Haul']; profile: Profile }[] {
  return game.hauls.flatMap((haul) => {
    const profile = haul.child ? childTagged(haul.child) : childAt(game, haul.seat);
    return profile ? [{ haul, profile }] : [];
  });
}

/** For each child of the family, wherever she sits. It is safe to repeat, with the room at any moment and in any order. */
export function keepCatches(game: Played): void {
  for (const { haul, profile } of childrenIn(game)) {
    const key = keyOf(game, haul.seat);
    const before = CATCHES.get(profile.id, key)?.length ?? 0;
    if (isGuided(game) && haul.kinds.length > before && GUIDED.get(profile.id, key)?.[0] !== game.code)
      GUIDED.note(profile.id, key, [game.code, before]);
    noteCatches(profile.id, key, lettersOf(haul.kinds));
    // The guided games are the first stops of her voyage.
    if (isGuided(game) && game.over && game.edition.teaches && haul.seat === 0 && !haul.has_left)
      noteStars(profile.id, `${game.game}-guided-${game.edition.teaches}`, GUIDED_STARS);
  }
}

export interface Arrivals {
  profile: Profile;
  counts: Counts;
  /** The kinds that no other game has brought her. */
  firsts: Kind[];
}

/** What this game has brought to each child at this device, if anything. */
export function arrivalsFrom(game: Played, heldSeats: Iterable<number>): Arrivals[] {
  const held = new Set(heldSeats);
  return childrenIn(game).flatMap(({ haul, profile }) => {
    const key = keyOf(game, haul.seat);
    const [room, before] = GUIDED.get(profile.id, key) ?? [isGuided(game) ? '' : game.code, 0];
    if (!held.has(haul.seat) || haul.has_left || room !== game.code) return [];
    const counts = countsOf(CATCHES.get(profile.id, key)?.slice(before) ?? '');
    const all = countsOf(lettersCaught(profile.id));
    const firsts = [...counts.keys()].filter((kind) => counts.get(kind) === all.get(kind));
    return counts.size > 0 ? [{ profile, counts, firsts }] : [];
  });
}
