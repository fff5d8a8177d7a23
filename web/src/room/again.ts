import { api, ask, inRoom } from '$shared/api';
import { goInstead } from '$shared/route.svelte';
import { carryOver, type Change } from '$shared/saves';
import type { LiveSitting } from '$shared/live/sitting.svelte';

/** Goes where the players went. */
export function follow({ mode, code }: LiveSitting, next: string): void {
  if (mode === 'play') carryOver(code, next);
  goInstead(mode === 'screen' ? 'tv' : 'room', next);
}

/** Every page at the table, this one too, then hears of the next room and follows. */
export async function playAgain({ code, seats }: LiveSitting, query: Change = {}): Promise<void> {
  const { params, headers } = inRoom(code, seats.host ?? [...seats.tokens.values()][0]);
  await ask(api.POST('/api/rooms/{code}/again', { params: { ...params, query }, headers }));
}
