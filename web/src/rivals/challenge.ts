import type { Profile } from '$shared/profiles';
import { sitterOf } from '$shared/profiles/seats';
import { openRoom } from '$shared/saves';
import type { Rival } from './ladders';

/** She plays it alone, with her usual help, and goes first. */
export function challenge(child: Profile, rival: Rival, game: string, edition: string): Promise<string> {
  const seat = { ...sitterOf(child), colour: child.colour, help: child.help };
  return openRoom({ game, edition, seats: [seat, { bot: rival }] }, {});
}
