import { api, ask, type Schema } from '../api';
import { inTime } from '../in-time';
import { go } from '../route.svelte';
import { saveRoom, type SavedRoom } from './rooms';

/** Keeps a room's new tokens on this device. */
export function keepTokens({ code, host, tokens }: Schema['Tokens']): void {
  saveRoom(code, { host, tokens: tokens.filter((token) => token !== null) });
}

/** Opens a new room, goes to its table, and gives its code. */
export async function openRoom(
  body: Schema['RoomRequest'],
  seats: Partial<Pick<SavedRoom, 'habits' | 'profiles'>>,
  signal = inTime(),
): Promise<string> {
  const room = await ask(api.POST('/api/rooms', { body, signal }));
  keepTokens(room);
  saveRoom(room.code, seats);
  go('room', room.code);
  return room.code;
}
