/** A device keeps one room for a game by link: that of the newest link. */
import { api, ask, insist, problemOf, type Schema } from '$shared/api';
import { keepTokens, savedRooms, saveRoom, type SavedRoom } from '$shared/saves';

export type Wish = Pick<Schema['LinkRequest'], 'seat' | 'anyway' | 'child'>;

export const roomOf = (game: string): SavedRoom | undefined =>
  savedRooms().find(({ link, host }) => link === game && host);

/** The link has its sender's names for our children, and one may have been renamed or deleted since. */
async function tidyAfter(outdated: SavedRoom[]): Promise<void> {
  const [shelf, naming, upkeep] = await Promise.all([
    import('../home/shelf'),
    import('../family/naming'),
    import('../family/upkeep'),
  ]);
  for (const { code } of outdated) await shelf.throwAway(code).catch(problemOf);
  naming.forgetWhatWasTold();
  await upkeep.mendSeats();
}

/** Gives what the engine made of the link, and the room that has the game now. */
export async function arrive(
  link: string,
  game: string,
  wish: Wish,
  wanted: AbortSignal,
): Promise<Schema['Arrived'] & { code: string }> {
  const earlier = roomOf(game);
  const { habits = {}, profiles = {}, unaided = {}, played = [] } = earlier ?? {};
  const body = { link, ...wish, played, earlier: earlier && { code: earlier.code, token: earlier.host! } };
  const arrived = await insist((signal) => ask(api.POST('/api/links', { body, signal })), {
    isWanted: () => !wanted.aborted,
  });
  if (!arrived.room) return { ...arrived, code: earlier!.code };
  const { code } = arrived.room;
  // Only those saved before this one, or two tabs with one link would each throw away the other's room.
  const outdated = savedRooms().filter((room) => room.link === game);
  keepTokens(arrived.room);
  saveRoom(code, { link: game, habits, profiles, unaided, played });
  void tidyAfter(outdated).catch(() => {});
  return { ...arrived, code };
}
