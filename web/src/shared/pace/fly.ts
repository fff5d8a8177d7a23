import { sprite } from '../art.svelte';
import { pace } from './pace.svelte';

/** An element, or a box in the window's coordinates. */
export type Place = Element | { x: number; y: number; width: number; height: number };

export interface Flight {
  ms?: number;
  /** How far the path rises above a straight line, in pixels. By default a quarter of its length. */
  arc?: number;
  /** The side of the sprite's square, in pixels. */
  size?: number;
  /** The side on landing, when it should grow or shrink on the way. */
  endSize?: number;
  /** Degrees turned on the way. */
  spin?: number;
}

const STEPS = 16;

function centre(place: Place): { x: number; y: number } {
  const box = place instanceof Element ? place.getBoundingClientRect() : place;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Flies a sprite over the page. When it cannot be shown, the time still passes as a pause. */
export async function fly(
  name: string,
  from: Place | null | undefined,
  to: Place | null | undefined,
  { ms = 600, arc, size = 64, endSize = size, spin = 0 }: Flight = {},
): Promise<void> {
  if (!from || !to || pace.ms(ms) === 0) return pace.wait(ms);
  const start = centre(from);
  const end = centre(to);
  const rise = arc ?? Math.hypot(end.x - start.x, end.y - start.y) / 4;

  const keyframes = Array.from({ length: STEPS + 1 }, (_, step) => {
    const part = step / STEPS;
    const x = start.x + (end.x - start.x) * part;
    const y = start.y + (end.y - start.y) * part - 4 * rise * part * (1 - part);
    const scale = 1 + (endSize / size - 1) * part;
    return { transform: `translate(${x}px, ${y}px) rotate(${spin * part}deg) scale(${scale})` };
  });

  const image = new Image(size, size);
  image.src = sprite(name);
  image.alt = '';
  Object.assign(image.style, {
    position: 'fixed',
    left: `${-size / 2}px`,
    top: `${-size / 2}px`,
    zIndex: 'var(--layer-flight)',
    objectFit: 'contain',
    pointerEvents: 'none',
  });
  document.body.append(image);
  await pace.animate(image, keyframes, ms, { fill: 'both' });
  image.remove();
}
