import type { Aquarium, Spot } from '$shared/profiles/aquarium';

/** Where each piece is first put. All are hers from the start. */
const FIRST_SPOTS: Record<string, Spot> = {
  castle: [72, 10],
  wreck: [28, 5],
  arch: [22, 15],
  chest: [50, 70],
  kelp: [1, 35],
  coral: [99, 60],
  sponges: [88, 90],
  anemone: [14, 90],
  clam: [66, 95],
  jug: [36, 85],
  snowman: [44, 30],
  volcano: [54, 5],
};
const AT_FIRST = ['castle', 'arch', 'kelp', 'coral', 'anemone'];

export const PIECES = Object.keys(FIRST_SPOTS);

export const firstSpot = (piece: string): Spot => FIRST_SPOTS[piece];

/** Null if it is put away. */
export function spotOf(scenery: Aquarium['scenery'], piece: string): Spot | null {
  if (piece in scenery) return scenery[piece];
  return AT_FIRST.includes(piece) ? firstSpot(piece) : null;
}

export const onTheSand = (spot: Spot): Spot =>
  spot.map((share) => Math.round(Math.max(0, Math.min(100, share)) * 10) / 10) as Spot;
