import { api, ask, inRoom } from '$shared/api';
import { goInstead } from '$shared/route.svelte';
import { savedRoom, saveRoom } from '$shared/saves';
import type { LiveSitting } from '$shared/table/live.svelte';

/** Goes where the company went. The same tokens hold there. */
export function follow({ mode, saved }: LiveSitting, code: string): void {
  if (mode === 'screen') return goInstead('tv', code);
  const known = savedRoom(code);
  saveRoom(code, {
    host: known.host ?? saved.host,
    tokens: [...new Set([...known.tokens, ...saved.tokens])],
    habits: { ...saved.habits, ...known.habits },
  });
  goInstead('room', code);
}

/** Every page at the table, this one too, then hears of the next room and follows. */
export async function playAgain({ code, saved, tokens }: LiveSitting): Promise<void> {
  await ask(api.POST('/api/rooms/{code}/again', inRoom(code, saved.host ?? [...tokens.values()][0])));
}
