import { clamp } from '$shared/numbers';
import type { Spot } from '$shared/profiles/aquarium';

/** Where each piece is first put. All are hers from the start. */
export const FIRST_SPOTS: Record<string, Spot> = {
  castle: [82, 12],
  wreck: [48, 0],
  arch: [14, 15],
  chest: [50, 90],
  kelp: [1, 35],
  coral: [99, 60],
  sponges: [86, 92],
  anemone: [24, 95],
  clam: [69, 98],
  jug: [6, 92],
  snowman: [38, 50],
  volcano: [58, 25],
};
const AT_FIRST = ['castle', 'arch', 'kelp', 'coral', 'anemone'];

export const PIECES = Object.keys(FIRST_SPOTS);

export type Scenery = ReadonlyMap<string, Spot | null>;

/** Null if it is put away. */
export function spotOf(scenery: Scenery, piece: string): Spot | null {
  if (scenery.has(piece)) return scenery.get(piece) ?? null;
  return AT_FIRST.includes(piece) ? FIRST_SPOTS[piece] : null;
}

export const onTheSand = (spot: Spot): Spot =>
  spot.map((share) => Math.round(clamp(share, 0, 100) * 10) / 10) as Spot;
