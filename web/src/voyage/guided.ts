/** The guided games are the map's first stops. They are played in rooms, wherever they are begun. */
import type { Profile } from '$shared/profiles';
import { sitterOf } from '$shared/profiles/seats';
import { openRoom } from '$shared/saves';
import { unfinished } from '$shared/unfinished';
import type { Stop } from './requests';

const begunOnMap = unfinished<string>('voyage-room');

export async function beginGuided({ game, teaches }: Stop, profile: Profile): Promise<void> {
  const learner = { ...sitterOf(profile), colour: profile.colour };
  const body = { game, edition: teaches, lesson: true, seats: [learner, { bot: 'easy' as const }] };
  begunOnMap.keep(await openRoom(body, {}));
}

export const isFromMap = (code: string): boolean => begunOnMap.read() === code;
