import type { Snapshot } from '../api';

/**
 * Whose view a device that holds these seats should show.
 * Where hands are secret and people share the screen, a hand is shown only during its owner's turn,
 * and only after she has lifted the cover; `current` is whose view is shown now.
 */
export function viewerFor(
  snapshot: Snapshot | undefined,
  held: number[],
  current: number | null,
): number | null {
  if (held.length < 2) return held[0] ?? null;
  if (!snapshot) return null;
  if (!snapshot.secret) return held.includes(snapshot.seat) ? snapshot.seat : current;
  return current !== null && current === personOnTurn(snapshot) && held.includes(current) ? current : null;
}

/** The seat that the game is waiting for, if a person plays it. */
export function personOnTurn({ over, names, players, seat }: Snapshot): number | null {
  return over || names.includes(null) || players[seat]?.bot ? null : seat;
}
