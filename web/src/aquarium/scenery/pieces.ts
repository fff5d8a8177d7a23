import { clamp } from '$shared/numbers';
import type { Spot } from '$shared/profiles/aquarium';
import { IDEAS, pieceFrom, RIVALS } from '../gifts/gifts';

/** Where each of the pieces is first put that are hers from the start. */
const OWN_SPOTS: Record<string, Spot> = {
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

/** In a zigzag from side to side, so that all can be seen even on a phone. */
const inRows = (givers: string[], rows: number[]) =>
  givers.map((giver, at): [string, Spot] => [
    pieceFrom(giver),
    [Math.round(2 + (96 * at) / (givers.length - 1)), rows[at % rows.length]],
  ]);
const GIFT_SPOTS = Object.fromEntries([...inRows(RIVALS, [100, 45]), ...inRows(IDEAS, [0, 70])]);
const HANGING = IDEAS.map(pieceFrom);

export const FIRST_SPOTS = { ...OWN_SPOTS, ...GIFT_SPOTS };
const AT_FIRST = ['castle', 'arch', 'kelp', 'coral', 'anemone', ...Object.keys(GIFT_SPOTS)];

export const piecesWith = (givers: string[]): string[] => [
  ...Object.keys(OWN_SPOTS),
  ...givers.map(pieceFrom),
];
export const isGift = (piece: string): boolean => piece in GIFT_SPOTS;
/** Its spot tells how long its string is, in place of how far forward it stands. */
export const hangs = (piece: string): boolean => HANGING.includes(piece);

export type Scenery = ReadonlyMap<string, Spot | null>;

/** Null if it is put away. */
export function spotOf(scenery: Scenery, piece: string): Spot | null {
  if (scenery.has(piece)) return scenery.get(piece) ?? null;
  return AT_FIRST.includes(piece) ? FIRST_SPOTS[piece] : null;
}

export const onTheSand = (spot: Spot): Spot =>
  spot.map((share) => Math.round(clamp(share, 0, 100) * 10) / 10) as Spot;
