import { api, ask, bearer, inRoom, type Level } from '$shared/api';
import { randomId } from '$shared/id';
import { findProfile, profileName, profiles, type Profile } from '$shared/profiles';
import { addToken, dropTokens, savedRoom, saveRoom } from '$shared/saves';
import type { LiveSitting } from '$shared/live/sitting.svelte';
import { keepCatches, saveOf } from '../aquarium/catches';

/** The host may change any seat, and anybody her own. */
export function mayChange(sitting: LiveSitting, seat: number): boolean {
  return sitting.seats.host !== null || sitting.seats.tokens.has(seat);
}

function atSeat({ code, seats }: LiveSitting, seat: number) {
  return { params: { path: { code, seat } }, headers: bearer(seats.host ?? seats.tokens.get(seat)) };
}

/** Forgets seats that are no longer this device's. One that it gave up itself is not to be told as lost. */
export async function letGo(sitting: LiveSitting, ...given: (string | undefined)[]): Promise<void> {
  dropTokens(sitting.code, ...given);
  await sitting.connection.open();
}

/** She brings her name, colour and help. Her profile is asked for only once she has a seat. */
export async function sitDown(
  sitting: LiveSitting,
  child: Omit<Profile, 'id' | 'habits'>,
  keep: () => Profile | undefined,
): Promise<void> {
  const { code } = sitting;
  const id = savedRoom(code).claim ?? randomId();
  saveRoom(code, { claim: id });
  const { name, charm, colour, help } = child;
  const body = { id, name: profileName(child), nicknamed: !name && !charm, colour, help };
  const { seat, token } = await ask(api.POST('/api/rooms/{code}/seats', { ...inRoom(code), body }));
  const profile = keep();
  if (profile) sitting.roomHabits.expect(seat, profile);
  addToken(code, token);
  dropTokens(code, ...sitting.seats.lost);
  saveRoom(code, { claim: null });
  await sitting.connection.open();
}

/** The children of this device who have no seat at this table. */
export function childrenWithNoSeat({ code, seats, snapshot }: LiveSitting): Profile[] {
  const seated = [...seats.tokens.keys()].map(
    (seat) => savedRoom(code).profiles[snapshot.players[seat].colour],
  );
  return profiles().filter(({ id }) => !seated.includes(id));
}

/** Corrects a wrong guess at whose a seat is. Its catches go with it, so that they still count once. */
export function giveSeat({ code, roomHabits, snapshot }: LiveSitting, seat: number, child: Profile): void {
  const { colour } = snapshot.players[seat];
  const former = findProfile(savedRoom(code).profiles[colour]);
  const others = (games: Record<string, string>) =>
    Object.fromEntries(Object.entries(games).filter(([name]) => !name.endsWith(`${code}-${seat}`)));
  if (former) saveOf(former).update((saved) => ({ ...saved, games: others(saved.games) }));
  roomHabits.give(colour, child);
  keepCatches(snapshot, [seat]);
}

/** `null` gives the seat back to its person. */
export async function handToBot(sitting: LiveSitting, seat: number, bot: Level | null): Promise<void> {
  await ask(api.PUT('/api/rooms/{code}/seats/{seat}/bot', { ...atSeat(sitting, seat), body: { bot } }));
}

/** The seat's new token. The device that held it loses it at once. */
export async function moveSeat(sitting: LiveSitting, seat: number): Promise<string> {
  const held = sitting.seats.tokens.get(seat);
  const { token } = await ask(api.POST('/api/rooms/{code}/seats/{seat}/token', atSeat(sitting, seat)));
  await letGo(sitting, held);
  return token;
}

export async function holdSeat(sitting: LiveSitting, token: string): Promise<void> {
  addToken(sitting.code, token);
  await sitting.connection.open();
}

export async function vacate(sitting: LiveSitting, seat: number): Promise<void> {
  const held = sitting.seats.tokens.get(seat);
  await ask(api.DELETE('/api/rooms/{code}/seats/{seat}', atSeat(sitting, seat)));
  await letGo(sitting, held);
}
