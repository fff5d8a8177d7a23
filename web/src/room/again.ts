import { api, ask, inRoom } from '$shared/api';
import { goInstead } from '$shared/route.svelte';
import { savedRoom, saveRoom } from '$shared/saves';
import type { LiveSitting } from '$shared/live/sitting.svelte';

/** Goes where the players went. The same tokens hold there. */
export function follow({ mode, seats, roomHabits }: LiveSitting, code: string): void {
  if (mode === 'screen') return goInstead('tv', code);
  const known = savedRoom(code);
  saveRoom(code, {
    host: known.host ?? seats.host,
    tokens: [...new Set([...known.tokens, ...seats.claimed])],
    habits: { ...roomHabits.all, ...known.habits },
  });
  goInstead('room', code);
}

/** Every page at the table, this one too, then hears of the next room and follows. */
export async function playAgain({ code, seats }: LiveSitting): Promise<void> {
  await ask(api.POST('/api/rooms/{code}/again', inRoom(code, seats.host ?? [...seats.tokens.values()][0])));
}
