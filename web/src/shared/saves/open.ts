import type { Schema } from '../api';
import { go } from '../route.svelte';
import { saveRoom, type SavedRoom } from './rooms';

/** Keeps a room's new tokens on this device. */
export function keepTokens({ code, host, tokens }: Schema['Tokens'], habits?: SavedRoom['habits']): void {
  saveRoom(code, { host, tokens: tokens.filter((token) => token !== null), ...(habits && { habits }) });
}

/** Keeps a new room's tokens, and goes to its table. */
export function enterRoom(room: Schema['Tokens'], habits?: SavedRoom['habits']): void {
  keepTokens(room, habits);
  go('room', room.code);
}
