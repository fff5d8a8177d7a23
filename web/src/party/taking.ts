/** A guest's catch, as she takes it home. */
import * as v from 'valibot';
import { api, ask, type Snapshot } from '$shared/api';
import type { EnvelopeKind } from '$shared/envelope';
import { keeper } from '$shared/facts/keeper.svelte';
import { inTime } from '$shared/in-time';
import type { LiveSitting } from '$shared/live/sitting.svelte';
import { profiles, type Profile } from '$shared/profiles';
import { CATCHES, LETTERS } from '$shared/profiles/aquarium';
import { goneIds } from '$shared/profiles/identity';
import { TRAITS } from '$shared/profiles/profile';
import { childAt, childTagged, tagOf } from '$shared/profiles/seats';
import { anyToken, savedRooms } from '$shared/saves';
import { passTo } from '$shared/saves/classes';
import { keyOf, type Played } from '../aquarium/catches';
import { lettersOf } from '../aquarium/kinds';

/** An evening's games, and few enough for a QR code that a phone can read. */
const MOST_GAMES = 15;

const TAKEN = v.object({
  /** Her tag. */
  child: v.nullable(v.string()),
  name: TRAITS.entries.name,
  colour: TRAITS.entries.colour,
  /** Under the keys of `CATCHES`, so that opening it again adds nothing. */
  games: v.record(v.pipe(v.string(), v.maxLength(40)), v.pipe(LETTERS, v.maxLength(2000))),
});

export type Taken = v.InferOutput<typeof TAKEN>;

export const CATCH_LINK: EnvelopeKind<Taken> = { name: 'catch', version: 1, schema: TAKEN };

/**
 * A catch is one child's, so whoever has any of it already has the rest. A key alone does not tell, since two may have
 * sat in one seat by turns, and a guided game's is everybody's. Reactive.
 */
export function ownerOf({ child, games }: Taken): Profile | undefined {
  const hasSome = ({ id }: Profile) =>
    Object.entries(games).some(([key, letters]) => {
      const hers = !key.includes('/') && CATCHES.get(id, key);
      return hers && (hers.startsWith(letters) || letters.startsWith(hers));
    });
  return childTagged(child) ?? profiles().find(hasSome);
}

const haulAt = ({ hauls }: Played, seat: number) =>
  hauls.find((haul) => haul.seat === seat && !haul.has_left);

/** The seats at this device whose catch has yet to go home. At another family's table, that is all of them. */
export function seatsWithCatchToTake({ code, snapshot, seats }: LiveSitting): number[] {
  const isAway = (seat: number) => keeper.isVisiting || !childAt(snapshot, seat);
  const held = passTo(code) ? [] : [...seats.tokens.keys()].sort();
  const isDeleted = (seat: number) => goneIds().some((id) => tagOf(id) === snapshot.players[seat].child);
  return held.filter((seat) => isAway(seat) && !isDeleted(seat) && haulAt(snapshot, seat)?.kinds.length);
}

/** What she has caught in this game, and in the earlier ones of this device that can be reached. */
export async function catchOf(snapshot: Snapshot, seat: number): Promise<Taken> {
  const { child, name, nicknamed, colour } = snapshot.players[seat];
  const rooms = savedRooms()
    .slice(0, MOST_GAMES)
    .filter(anyToken)
    .map((room) => ({ code: room.code, token: anyToken(room)! }));
  const earlier = child
    ? await ask(api.POST('/api/shelf', { body: { rooms }, signal: inTime() })).catch(() => undefined)
    : undefined;
  const hers = (earlier?.rooms ?? []).flatMap((game) =>
    game.hauls.flatMap((haul) => (haul.child === child ? [{ game: game as Played, haul }] : [])),
  );
  const games = [...hers, { game: snapshot, haul: haulAt(snapshot, seat)! }]
    .filter(({ haul }) => haul.kinds.length > 0)
    .map(({ game, haul }) => [keyOf(game, haul.seat), lettersOf(haul.kinds)]);
  return { child, name: nicknamed ? '' : name!, colour, games: Object.fromEntries(games) };
}
