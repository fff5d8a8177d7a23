import { untrack } from 'svelte';

/** Long enough to be read out; after that a line would only clutter the page for a screen reader. */
const KEPT_MS = 15_000;
const MOST_KEPT = 12;

let lines = $state.raw<{ key: number; text: string }[]>([]);
let nextKey = 0;

export function announcements(): readonly { key: number; text: string }[] {
  return lines;
}

/** Tells a screen reader. Each call adds a line, so none is lost and a repeat is read again. */
export function announce(text: string): void {
  const line = { key: nextKey++, text };
  lines = [...untrack(() => lines), line].slice(-MOST_KEPT);
  setTimeout(() => (lines = lines.filter((other) => other !== line)), KEPT_MS);
}

/** Call this when the device is handed on: the lines may speak of the last player's hand. */
export function clearAnnouncements(): void {
  lines = [];
}
