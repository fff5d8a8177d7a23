import type { Schema } from '../api';
import { go } from '../route.svelte';
import { saveRoom, type SavedRoom } from './rooms';

/** Keeps a room's new tokens on this device. */
export function keepTokens({ code, host, tokens }: Schema['Tokens']): void {
  saveRoom(code, { host, tokens: tokens.filter((token) => token !== null) });
}

/** Keeps a new room's tokens, and goes to its table. A seat that is given no profile finds one there. */
export function enterRoom(
  room: Schema['Tokens'],
  habits: SavedRoom['habits'] = {},
  profiles: SavedRoom['profiles'] = {},
): void {
  keepTokens(room);
  saveRoom(room.code, { habits, profiles });
  go('room', room.code);
}
