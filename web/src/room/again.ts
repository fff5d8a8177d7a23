import { api, ask, inRoom, isRefusal } from '$shared/api';
import { inTime } from '$shared/in-time';
import { HeldSeats } from '$shared/live/seats.svelte';
import type { LiveSitting } from '$shared/live/sitting.svelte';
import { goInstead, route } from '$shared/route.svelte';
import type { Change } from '$shared/profiles/offers';
import { carryOver, savedRoom, savedRooms } from '$shared/saves';

/** Goes where the players went. */
export function follow({ mode, code }: Pick<LiveSitting, 'mode' | 'code'>, next: string): void {
  if (mode === 'play') carryOver(code, next);
  goInstead(mode === 'screen' ? 'tv' : 'room', next);
}

/** By link, the next game may have come here already, and be further on than its beginning in `next`. */
async function begunAlready(next: string, signal: AbortSignal): Promise<string | undefined> {
  const look = (code: string) => ask(api.GET('/api/rooms/{code}', { ...inRoom(code), signal }));
  const { link } = await look(next);
  const begun = savedRooms().find((room) => room.link === link && room.code !== next);
  if (!begun) return undefined;
  return look(begun.code).then(
    ({ code }) => code,
    (error) => (isRefusal(error, 'no-such-room') ? undefined : Promise.reject(error)),
  );
}

/** Goes to the next game, which whoever asks first begins. Other pages follow when their endings are told. */
export async function playAgain(code: string, query: Change = {}): Promise<void> {
  const [seats, signal, from] = [new HeldSeats(code, true), inTime(), route()];
  await seats.refresh(signal);
  const { params, headers } = inRoom(code, seats.host ?? [...seats.tokens.values(), ...seats.lost][0]);
  const next = await ask(
    api.POST('/api/rooms/{code}/again', { params: { ...params, query }, headers, signal }),
  );
  const isNewByLink = savedRoom(code).link && !savedRoom(next.code).link;
  const begun = isNewByLink && (await begunAlready(next.code, signal));
  if (begun) await ask(api.DELETE('/api/rooms/{code}', { ...inRoom(next.code, seats.host), signal }));
  if (route() !== from) return;
  if (begun) goInstead('room', begun);
  else follow({ mode: 'play', code }, next.code);
}
