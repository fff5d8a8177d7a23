import type { Schema } from '$shared/api';
import type { Profile } from '$shared/profiles';
import { sitterOf } from '$shared/profiles/seats';
import { openRoom } from '$shared/saves';
import type { Rival } from './ladders';

type Terms = Pick<Schema['RoomRequest'], 'game' | 'edition' | 'real_dice'>;

/** She plays it alone, with her usual help, and goes first. */
export function challenge(child: Profile, rival: Rival, terms: Terms): Promise<string> {
  const seat = { ...sitterOf(child), colour: child.colour, help: child.help };
  return openRoom({ ...terms, seats: [seat, { bot: rival }] }, {});
}
