/**
 * Moves the limbs of every drawing on the screen. A browser restyles each CSS animation in every frame, which a
 * full tank cannot afford. Here a frame has a fixed share of work, and the limbs of a crowd take turns.
 */
import type { Attachment } from 'svelte/attachments';
import { Strain } from './strain';

const MOVES_A_FRAME = 14;
/** As it was drawn. Even a transform that never changes adds to the work of every frame. */
const AT_REST = { transform: '', willChange: '' };

const turn = (degrees: number) => `rotate(${degrees.toFixed(1)}deg)`;
const lean = (way: 'X' | 'Y', degrees: number) => `skew${way}(${degrees.toFixed(1)}deg)`;
const shrink = (way: 'X' | 'Y', share: number, angle: number) =>
  `scale${way}(${(1 - (share * (1 + Math.sin(angle))) / 2).toFixed(2)})`;

/** By the names that the drawings use. The angle goes once round in a beat. */
const MOTIONS: Record<string, (angle: number) => string> = {
  wag: (angle) => `${turn(7 * Math.cos(angle))} ${shrink('X', 0.32, angle)}`,
  flap: (angle) => turn(12 * Math.sin(angle)),
  flutter: (angle) => shrink('X', 0.5, angle),
  nod: (angle) => turn(6 * Math.sin(angle)),
  sway: (angle) => `${lean('X', 9 * Math.sin(angle))} ${shrink('Y', 0.08, angle + 1)}`,
  trail: (angle) => lean('X', 8 * Math.cos(angle)),
  wing: (angle) => `${lean('X', 7 + 7 * Math.sin(angle))} ${shrink('Y', 0.5, angle)}`,
  beat: (angle) => lean('Y', 18 * Math.sin(angle)),
  counterbeat: (angle) => lean('Y', -18 * Math.sin(angle)),
  slither: (angle) => lean('Y', 11 * Math.sin(angle) - 3),
  sail: (angle) => `${lean('X', 8 + 8 * Math.sin(angle / 4))} ${shrink('Y', 0.3, angle / 4)}`,
  pass: (angle) => `translateX(${Math.round((((angle / 2 / Math.PI) % 1) - 0.5) * innerWidth * 1.5)}px)`,
  return: (angle) => `translateX(${Math.round((0.5 - ((angle / 2 / Math.PI) % 1)) * innerWidth * 1.5)}px)`,
  grow: (angle) => lean('X', 5 * Math.sin(angle)),
};

/** These are left still in a crowd, where they would be too small to see. */
export const isSlight = (motion: string): boolean => ['flap', 'flutter', 'trail'].includes(motion);

interface Limb {
  style: CSSStyleDeclaration;
  poseAt(seconds: number): string;
  head: number;
}

let limbs: Limb[] = [];
/** Those that move, the next in turn first. */
let queue: Limb[] = [];
let strain = new Strain();
let frame = 0;

/** On a device that finds the tank hardest, nobody tilts, since a tilted picture takes longer to draw. */
export const mustSwimLevel = (): boolean => strain.isUtmost;

/** Each that moves is a layer to be drawn, so on a device that cannot keep up, some rest. */
function pickLimbs(): void {
  queue = [...limbs].sort((one, other) => one.head - other.head).slice(0, strain.mostLimbs);
  for (const limb of limbs)
    Object.assign(limb.style, queue.includes(limb) ? { willChange: 'transform' } : AT_REST);
}

function moveSome(now: number): void {
  if (strain.hasGrown(now)) pickLimbs();
  const due = queue.splice(0, strain.isUtmost ? strain.mostLimbs / 2 : MOVES_A_FRAME);
  for (const { style, poseAt } of due) style.transform = poseAt(now / 1000);
  queue.push(...due);
  frame = requestAnimationFrame(moveSome);
}

/** `beat` is in seconds. Limbs with the same `head` start, a share of the beat, keep time with each other. */
export function moving(motion: string, beat: number, head: number): Attachment<HTMLElement> {
  return ({ style }) => {
    const poseAt = (seconds: number) => MOTIONS[motion](2 * Math.PI * (seconds / beat + head));
    const limb = { style, poseAt, head };
    style.transform = poseAt(performance.now() / 1000);
    if (limbs.push(limb) === 1) [strain, frame] = [new Strain(), requestAnimationFrame(moveSome)];
    pickLimbs();
    return () => {
      limbs = limbs.filter((other) => other !== limb);
      if (limbs.length === 0) cancelAnimationFrame(frame);
      pickLimbs();
      Object.assign(style, AT_REST);
    };
  };
}
