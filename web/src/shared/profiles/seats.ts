/** A seat names its child by her tag. Only her id lets anybody rename her, and the tag does not give that away. */
import type { Snapshot } from '../api';
import { hashOf } from '../hash';
import { savedRoom, USUAL_HABITS, type Habits } from '../saves';
import { passTo } from '../saves/classes';
import { livingIds } from './identity';
import { findProfile, profileName } from './list.svelte';
import type { Profile } from './profile';

export type Seated = Pick<Snapshot, 'code' | 'players'>;

/** The key of a fact about what she did in one seat of one game: by its room's code, or by its `link`. */
export const seatKey = (game: string, seat: number): string => `${game}-${seat}`;

const tags = new Map<string, string>();

/** As `tag_of` in `service/access.py`. */
export function tagOf(id: string): string {
  if (!tags.has(id)) tags.set(id, hashOf(id).slice(0, 16));
  return tags.get(id)!;
}

/** Reactive. */
export const childTagged = (tag: string | null): Profile | undefined =>
  findProfile([...livingIds().keys()].find((id) => tagOf(id) === tag));

/** Nobody for a guest or a robot. A class's seats name no child, so there this device remembers. Reactive. */
export function childAt({ code, players }: Seated, seat: number): Profile | undefined {
  const { person, child, colour } = players[seat];
  if (!person) return undefined;
  if (child) return childTagged(child);
  return passTo(code) ? findProfile(savedRoom(code).profiles[colour]) : undefined;
}

/** A child's are her own in every game. A guest's are kept with the room. */
export function habitsAt(game: Seated, seat: number): Habits {
  return (
    childAt(game, seat)?.habits ?? savedRoom(game.code).habits[game.players[seat].colour] ?? USUAL_HABITS
  );
}

export const everybodysHabits = (game: Seated): Habits[] =>
  game.players.map((_, seat) => habitsAt(game, seat));

/** What a room is told of her, in a seat of this colour. */
export function sitterOf(child: Pick<Profile, 'id' | 'name' | 'colour' | 'charm'>, colour = child.colour) {
  const nicknamed = !child.name && !child.charm && colour === child.colour;
  return { child: tagOf(child.id), name: profileName(child), nicknamed };
}
