/** How each dweller swims, and how it answers a touch. Lengths are in the units of its drawing. */
import type { SoundName } from '$shared/sound';
import type { Dweller } from './kinds';

export interface Gait {
  /** Units a second. */
  speed: number;
  /** The seconds of one stroke. The next four follow it. */
  beat: number;
  /** From 0, an even pace, to 1, a dash and a stop. */
  surge?: number;
  /** How far it rises and falls. */
  bob?: number;
  /** In degrees. */
  rock?: number;
  /** By what share a bell narrows. */
  squeeze?: number;
  /** Where it likes to be, from the surface at 0 to the sand at 1. */
  depths: [number, number];
  /** It is drawn from the front, and so never turns round. */
  isFrontal?: boolean;
  /** It follows the first of its kind. */
  schools?: boolean;
  /** It never leaves the sand. */
  crawls?: boolean;
}

export interface Way extends Gait {
  size: number;
  /** The seconds in which its fins move to and fro. */
  fins: number;
  /** The poses that it goes through when touched. */
  trick: string[];
  sound: SoundName;
  /** What floats up from it then. */
  sheds: 'bubble' | 'heart' | 'sparkle';
}

const pose = (x: number, y: number, turn = 0, wide = 1, tall = wide) =>
  `translate(${x}%, ${y}%) rotate(${turn}deg) scale(${wide}, ${tall})`;
const REST = pose(0, 0);
const thrice = (...poses: string[]) => [...poses, ...poses, ...poses];

/** A trick that turns right round ends there, or it would unwind. */
function answer(sound: SoundName, sheds: Way['sheds'], ...poses: string[]) {
  return { sound, sheds, trick: [REST, ...poses, ...(poses.at(-1)!.includes('360deg') ? [] : [REST])] };
}

const small = { size: 0.8, fins: 0.7 };
const big = { size: 1.05, fins: 1.4 };
const bell = { size: 0.85, fins: 2.6, isFrontal: true, surge: 0.9 };

// prettier-ignore
export const WAYS: Record<Dweller, Way> = {
  perch: { ...small, speed: 62, beat: 1.6, surge: 0.4, depths: [0.15, 0.8], schools: true,
    ...answer('fish', 'bubble', pose(40, -30, -90), pose(0, -65, -180), pose(-40, -30, -270), pose(0, 0, -360)) },
  clownfish: { ...small, fins: 0.5, speed: 44, beat: 0.9, bob: 4, rock: 7, depths: [0.55, 1],
    ...answer('giggle', 'heart', ...thrice(pose(0, -8, -20), pose(0, 0, 20))) },
  goldfish: { ...small, fins: 1.5, speed: 32, beat: 3, surge: 0.3, bob: 9, rock: 5, depths: [0.1, 0.8],
    ...answer('twinkle', 'sparkle', pose(0, -12, -15, -1.15, 1.15), pose(0, -24, 0, 1.25), pose(0, -12, 15, -1.15, 1.15)) },
  angelfish: { ...small, fins: 1.2, speed: 36, beat: 5, surge: 0.7, depths: [0.1, 0.7],
    ...answer('twinkle', 'heart', pose(0, -8, -10), pose(6, 8, 42), pose(6, 8, 42)) },
  pufferfish: { ...small, size: 0.72, fins: 0.45, speed: 24, beat: 2.2, bob: 6, squeeze: 0.04, depths: [0.2, 0.9],
    ...answer('puff', 'bubble', pose(0, 0, 0, 1.9), pose(0, -6, -6, 1.8), pose(0, -12, 6, 1.9), pose(0, -8, 0, 0.85)) },
  boxfish: { ...small, fins: 0.4, speed: 34, beat: 1.3, surge: 1, rock: 4, depths: [0.4, 1],
    ...answer('die', 'sparkle', pose(12, -40, 90), pose(20, 0, 180), pose(10, -22, 270), pose(0, 0, 360)) },
  flyingfish: { ...small, speed: 105, beat: 2.4, surge: 0.5, bob: 24, rock: 14, depths: [0, 0.15],
    ...answer('splash', 'bubble', pose(25, -80, -45), pose(60, -110, 0), pose(75, -40, 50), pose(35, 15, 0)) },
  seahorse: { ...small, fins: 0.5, speed: 15, beat: 2.8, bob: 14, rock: 8, depths: [0.45, 1],
    ...answer('jump', 'heart', ...thrice(pose(0, 6, 0, 1.1, 0.8), pose(0, -28, -10, 0.95, 1.1))) },
  lionfish: { ...small, size: 0.86, fins: 2, speed: 21, beat: 4.4, surge: 0.5, rock: 9, depths: [0.35, 0.95],
    ...answer('whoosh', 'sparkle', pose(0, 0, 0, 0.9, 0.7), ...thrice(pose(0, 0, -5, 1.3, 1.6), pose(0, 0, 5, 1.3, 1.5))) },
  seadragon: { ...small, size: 0.95, fins: 2.4, speed: 17, beat: 5.2, bob: 12, rock: 12, depths: [0.3, 0.9],
    ...answer('twinkle', 'sparkle', pose(-20, -45, -25), pose(22, -32, 25), pose(-16, -18, -18), pose(10, -6, 12)) },
  pike: { ...big, fins: 1, speed: 70, beat: 4.6, surge: 1, depths: [0.2, 0.75],
    ...answer('whoosh', 'bubble', pose(-14, 0, 0, 0.8, 1.1), pose(65, 0, 0, 1.25, 0.85), pose(60, 0), pose(25, 0)) },
  catfish: { ...big, speed: 27, beat: 3.4, surge: 0.5, rock: 6, depths: [0.92, 1],
    ...answer('hum', 'heart', pose(0, -20, 0, 1, -1), pose(0, -24, -9, 1, -1), pose(0, -24, 9, 1, -1), pose(0, -20, 0, 1, -1)) },
  ray: { ...big, fins: 2.2, speed: 48, beat: 4.4, bob: 26, rock: 13, depths: [0.15, 0.85], isFrontal: true,
    ...answer('whoosh', 'heart', pose(-25, -25, 120, 0.8), pose(25, -25, 240, 0.8), pose(0, 0, 360)) },
  eel: { ...big, fins: 1.1, speed: 46, beat: 1.1, bob: 5, rock: 5, squeeze: 0.09, depths: [0.65, 1],
    ...answer('giggle', 'sparkle', ...thrice(pose(0, 0, 0, 0.6, 1.3), pose(8, 0, 0, 1.3, 0.7))) },
  sailfish: { ...big, size: 1.1, fins: 0.8, speed: 125, beat: 3.2, surge: 0.45, depths: [0.02, 0.45],
    ...answer('jump', 'bubble', pose(10, -20, -35), pose(25, -45, -35, 1, -1), pose(35, -55, -20), pose(20, -20, 25)) },
  sunfish: { ...big, size: 1, fins: 1.8, speed: 16, beat: 7, bob: 8, rock: 17, depths: [0.02, 0.55],
    ...answer('hum', 'sparkle', pose(0, -14, -80), pose(0, -22, -95), pose(0, -16, -80)) },
  anglerfish: { ...big, size: 0.95, speed: 23, beat: 3.8, surge: 1, bob: 5, depths: [0.75, 1],
    ...answer('giggle', 'sparkle', pose(0, 0, 0, 0.55), pose(0, 0, 0, 0.5), pose(0, -8, -12, 1.5), pose(0, -8, 6, 1.4)) },
  whaleshark: { ...big, size: 1.4, fins: 2.8, speed: 30, beat: 8, bob: 12, rock: 3, depths: [0.15, 0.65],
    ...answer('hum', 'bubble', pose(0, 0, -8, 1.05, 1.25), pose(0, -6, -16, 1.1, 1.35), pose(0, 0, 4, 1.05, 0.88)) },
  moon: { ...bell, speed: 20, beat: 2.6, bob: 7, squeeze: 0.1, depths: [0, 0.7],
    ...answer('bubble', 'bubble', pose(0, 8, 0, 1.4, 0.6), pose(0, -45, 0, 0.75, 1.3), pose(0, -35, 0, 1.2, 0.85)) },
  nettle: { ...bell, speed: 26, beat: 3.4, bob: 16, squeeze: 0.07, rock: 5, depths: [0.05, 0.85],
    ...answer('giggle', 'heart', pose(-22, 0, 32), pose(22, 0, -32), pose(-12, 0, 20), pose(12, 0, -12)) },
  egg: { ...bell, fins: 1.6, speed: 18, beat: 1.6, bob: 3, squeeze: 0.06, rock: 6, depths: [0, 0.45],
    ...answer('jump', 'sparkle', pose(0, 10, 0, 1.15, 0.8), pose(0, -75, 0, 1, -1), pose(0, -55), pose(0, 6, 0, 1.35, 0.6)) },
  cauliflower: { ...bell, fins: 1.2, speed: 24, beat: 1.2, bob: 5, squeeze: 0.08, depths: [0.3, 0.95],
    ...answer('puff', 'heart', ...thrice(pose(0, 4, 0, 1.3, 0.75), pose(0, -6, 0, 0.8, 1.25))) },
  lantern: { ...bell, speed: 13, beat: 4.8, surge: 0.2, bob: 10, rock: 11, depths: [0, 0.9],
    ...answer('twinkle', 'sparkle', pose(0, -10, 0, 1.15, 0.45), pose(0, -10, 0, 1.15, 0.45), pose(0, 6, 0, 0.95, 1.4)) },
  mane: { ...bell, size: 1.05, fins: 3.2, speed: 17, beat: 4.2, bob: 13, squeeze: 0.12, depths: [0.1, 0.8],
    ...answer('hum', 'heart', pose(0, 4, 0, 0.85), ...thrice(pose(-4, -6, -9, 1.35), pose(4, -6, 9, 1.35))) },
  comb: { ...bell, speed: 29, beat: 6.5, surge: 0, rock: 38, depths: [0.05, 0.95],
    ...answer('twinkle', 'sparkle', pose(0, -10, -180, 1.3), pose(0, 0, -360)) },
  crown: { ...bell, size: 0.98, speed: 15, beat: 3, bob: 9, squeeze: 0.05, rock: 3, depths: [0.2, 0.7],
    ...answer('hit', 'sparkle', pose(0, -20, 0, -1.1, 1.1), pose(0, -26, 0, 1.2), pose(0, 10, 0, 1.2, 0.75), pose(0, 10, 0, 1.2, 0.75)) },
  snail: { size: 0.66, fins: 2.4, speed: 9, beat: 2.4, surge: 1, squeeze: -0.04, depths: [1, 1], crawls: true,
    ...answer('giggle', 'heart', pose(0, 8, 0, 1.1, 0.8), pose(0, -30, -14), pose(0, 6, 0, 1.1, 0.85)) },
};
