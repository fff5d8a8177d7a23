import { api, ask, bearer, inRoom, isRefusal, type Difficulty } from '$shared/api';
import { randomId } from '$shared/id';
import { profiles, type Profile } from '$shared/profiles';
import { childAt, sitterOf } from '$shared/profiles/seats';
import { dropTokens, roomList, saveRoom } from '$shared/saves';
import { claimPlace } from '$shared/live/claim';
import type { LiveSitting } from '$shared/live/sitting.svelte';
import { Claims } from './claims';

/** The host may change any seat, and anybody her own. */
export function mayChange(sitting: LiveSitting, seat: number): boolean {
  return sitting.seats.host !== null || sitting.seats.tokens.has(seat);
}

const keyTo = ({ seats }: LiveSitting, seat: number) => seats.host ?? seats.tokens.get(seat);

function atSeat(sitting: LiveSitting, seat: number) {
  return { params: { path: { code: sitting.code, seat } }, headers: bearer(keyTo(sitting, seat)) };
}

export const claimsOf = ({ code, connection }: LiveSitting): Claims =>
  new Claims(code, (request) => connection.persist(request));

/** Forgets seats that are no longer this device's. One that it gave up itself is not to be told as lost. */
export async function letGo(sitting: LiveSitting, ...given: (string | undefined)[]): Promise<void> {
  dropTokens(sitting.code, ...given);
  await sitting.connection.open();
}

/** She brings her name, colour and help. */
export async function sitDown(sitting: LiveSitting, sitter: Profile): Promise<void> {
  const { code, connection } = sitting;
  const guest = { ...sitterOf(sitter), colour: sitter.colour, help: sitter.help };
  const { seat, token } = await claimPlace(roomList, code, (id) =>
    connection.persist((signal) =>
      ask(api.POST('/api/rooms/{code}/seats', { ...inRoom(code), body: { ...guest, id }, signal })),
    ),
  );
  sitting.roomHabits.expect(seat, sitter.id, sitter.habits);
  await claimsOf(sitting).keep(token);
  await connection.open();
}

/** The children of the family who have no seat at this table. */
export function childrenWithNoSeat({ snapshot }: LiveSitting): Profile[] {
  const seated = snapshot.players.map((_, seat) => childAt(snapshot, seat));
  return profiles().filter((child) => !seated.includes(child));
}

/** Says that a guest's seat is really this child's. What has been caught in it goes with it. */
export async function giveSeat(sitting: LiveSitting, seat: number, child: Profile): Promise<void> {
  const options = { ...atSeat(sitting, seat), body: sitterOf(child, sitting.snapshot.players[seat].colour) };
  await sitting.connection.persist((signal) =>
    ask(api.PUT('/api/rooms/{code}/seats/{seat}/child', { ...options, signal })),
  );
}

/** `null` gives the seat back to its person. */
export async function handToBot(sitting: LiveSitting, seat: number, bot: Difficulty | null): Promise<void> {
  const options = { ...atSeat(sitting, seat), body: { bot } };
  await sitting.connection.persist((signal) =>
    ask(api.PUT('/api/rooms/{code}/seats/{seat}/bot', { ...options, signal })),
  );
}

/** Gives the secret for the seat's link. The device that held the seat loses it at once. */
export async function moveSeat(sitting: LiveSitting, seat: number): Promise<string> {
  const [held, secret] = [sitting.seats.tokens.get(seat), randomId()];
  // Until she has seen the link, a reload brings her own seat back here.
  if (held) saveRoom(sitting.code, { claim: secret });
  await claimsOf(sitting).move(seat, keyTo(sitting, seat), secret);
  saveRoom(sitting.code, { claim: null });
  await letGo(sitting, held);
  return secret;
}

/** Takes a seat that was being moved. The host can, even from a device that has opened its link. */
export async function holdSeat(sitting: LiveSitting, seat: number, link: string): Promise<void> {
  const claims = claimsOf(sitting);
  const key = sitting.seats.host ?? (await claims.seatUnder(link))?.token ?? link;
  await claims.take(seat, key);
  await sitting.connection.open();
}

export async function vacate(sitting: LiveSitting, seat: number): Promise<void> {
  const [held, options] = [sitting.seats.tokens.get(seat), atSeat(sitting, seat)];
  const name = sitting.snapshot.names[seat];
  // A try whose answer was lost has freed it already, and the next must not send a newcomer away.
  const free = async (signal: AbortSignal) => {
    const { names } = await ask(api.GET('/api/rooms/{code}', { ...inRoom(sitting.code), signal }));
    if (names[seat] === name) await ask(api.DELETE('/api/rooms/{code}/seats/{seat}', { ...options, signal }));
  };
  await sitting.connection
    .persist(free)
    .catch((error) => isRefusal(error, 'wrong-token') || Promise.reject(error));
  await letGo(sitting, held);
}
