/** In a game from an earlier release, only this browser knew whose each seat was. Once, it tells the rooms. */
import { api, ask, bearer, inRoom, ApiError, type Summary } from '$shared/api';
import { findProfile, profileName, profiles, type Profile } from '$shared/profiles';
import { goneIds } from '$shared/profiles/identity';
import { isSameName } from '$shared/profiles/profile';
import { sitterOf } from '$shared/profiles/seats';
import { savedRoom } from '$shared/saves';
import { heldGames } from '../../home/shelf';

/** The first release had no profiles, and called a child by her name or else by her colour. */
function firstReleasesChild({ players }: Summary, seat: number): Profile | undefined {
  const { name, nicknamed, colour } = players[seat];
  const alike = profiles().filter((child) =>
    nicknamed ? !child.name && child.colour === colour : isSameName(profileName(child), name ?? ''),
  );
  return alike.length === 1 ? alike[0] : undefined;
}

async function nameSeatsOf(game: Summary): Promise<void> {
  const { code, players } = game;
  const { tokens, profiles: owners } = savedRoom(code);
  const { seats } = await ask(api.GET('/api/rooms/{code}/holdings', inRoom(code, ...tokens)));
  for (const [at, seat] of seats.entries()) {
    if (seat === null || players[seat].child) continue;
    const { colour } = players[seat];
    const id = owners[colour];
    // One who has been deleted meanwhile is tagged too, or her deletion could not find the seat.
    const deleted = id && goneIds().includes(id) ? { id, name: '', colour } : undefined;
    const child = id ? (findProfile(id) ?? deleted) : firstReleasesChild(game, seat);
    const options = { params: { path: { code, seat } }, headers: bearer(tokens[at]) };
    if (child)
      await ask(
        api.PUT('/api/rooms/{code}/seats/{seat}/child', {
          ...options,
          body: sitterOf(child, colour),
        }),
      );
  }
}

export async function nameOldSeats(): Promise<void> {
  for (const game of await heldGames(Infinity))
    if (!game.in_class && game.players.some(({ person, child }) => person && !child))
      await nameSeatsOf(game).catch((error) => {
        if (!(error instanceof ApiError) || error.isPassing) throw error;
      });
}
