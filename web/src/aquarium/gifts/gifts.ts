/** What luck cannot bring: a gift for each rival that she beats, and for each idea that she gets on the voyage. */
import { BEATEN, GIFTS } from '$shared/profiles/rivals';
import { logOf } from '$shared/profiles/voyage';
import { LADDERS } from '../../rivals/ladders';
import { standingOn } from '../../voyage/progress';
import { loadIslands } from '../../voyage/requests';

/** Their gifts stand on the sand. */
export const RIVALS: string[] = Object.values(LADDERS).flatMap((ladder) => ladder ?? []);
/** Their gifts hang from the surface. They are the voyage's islands that have levels. */
// prettier-ignore
export const IDEAS = [
  'walking', 'counting', 'jumping', 'weather', 'adding', 'sure', 'likelier', 'nets', 'splitting', 'torn', 'due', 'turns',
];
/** A gift goes by the name of its giver. */
export const GIVERS = [...RIVALS, ...IDEAS];

export const pieceFrom = (giver: string): string => `gift-${giver}`;

/** Only Python knows the map, so with no answer an idea's gift waits for her next visit. */
export async function ideasGot(child: string): Promise<string[]> {
  const log = logOf(child);
  if (Object.keys({ ...log.stars, ...log.solved }).length === 0) return [];
  const islands = await loadIslands().catch(() => []);
  return islands.filter((island) => standingOn(island, log) === 'got').map(({ idea }) => idea);
}

/** Those in her aquarium. Reactive. */
export const giftsLetIn = (child: string): string[] => GIVERS.filter((giver) => GIFTS.of(child).has(giver));

/** A gift that she has let in is hers for good, even if its island later gains a level. Reactive. */
export function giftsEarned(child: string, ideas: string[]): string[] {
  const earned = new Set([...GIFTS.of(child).keys(), ...BEATEN.of(child).keys(), ...ideas]);
  return GIVERS.filter((giver) => earned.has(giver));
}
