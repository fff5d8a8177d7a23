/** Who has played a whole game by herself, and with no hint. Only her own device knows, as with her habits. */
import type { Snapshot } from '../api';
import { savedRoom, saveRoom } from '../saves';

/** Call it for each move that she makes, and whenever she is helped. */
export function noteAid({ code, players, scores }: Snapshot, seat: number, isHelped: boolean): void {
  const { colour } = players[seat];
  const before = savedRoom(code).unaided[colour];
  // If she has caught something where this device did not see it, she may have had help there.
  const isUnaided = !isHelped && (before ?? scores[seat] === 0);
  if (isUnaided !== before)
    saveRoom(code, ({ unaided }) => ({ unaided: { ...unaided, [colour]: isUnaided } }));
}

export function unaidedSeats({ code, players }: Snapshot): number[] {
  const { unaided } = savedRoom(code);
  return [...players.keys()].filter((seat) => unaided[players[seat].colour]);
}
