import type { Box, Point } from '$shared/geometry';
import { fly, looseSprite, pace, pose } from '$shared/pace';
import type { Scene } from '../scene.svelte';

/** The time that the board takes to slide, as in its style. */
const SLIDE_MS = 600;

/** Shows a sprite on the board for as long as its animation lasts. */
export async function flash(
  scene: Scene,
  name: string,
  at: Point,
  size: number,
  keyframes: Keyframe[] | PropertyIndexedKeyframes,
  ms: number,
): Promise<void> {
  if (pace.ms(ms) === 0) return;
  const image = looseSprite(name, at, size);
  scene.spot('props')?.append(image);
  await pace.animate(image, keyframes, ms, { fill: 'both', easing: 'linear' });
  image.remove();
}

/** Throws bits up and outwards from a point, as from a blow. */
export function scatter(scene: Scene, name: string, from: Point, count: number, size: number): void {
  for (let bit = 0; bit < count; bit++) {
    const across = ((bit + 0.5) / count - 0.5) * 130;
    const rise = bit % 2 ? 38 : 58;
    const keyframes = [
      { transform: pose(0, 0, 0, 0.4), easing: 'ease-out' },
      { transform: pose(across * 0.6, -rise, across * 2, 1), opacity: 1, easing: 'ease-in' },
      { transform: pose(across, 8, across * 4, 0.7), opacity: 0 },
    ];
    void flash(scene, name, from, size, keyframes, 560);
  }
}

export function splash(scene: Scene, { x, y }: Point, size: number): void {
  const keyframes = {
    transform: [
      pose(0, size / 4, 0, 0.2),
      pose(0, 0, 0, 1.1),
      pose(0, 0, 0, 1),
      pose(0, size * 0.08, 0, 1.15),
    ],
    opacity: [1, 1, 1, 0],
  };
  void flash(scene, 'ice/splash', { x, y: y - size * 0.26 }, size, keyframes, 520);
}

/** Where a point of the board is in the window. */
export function onScreen(scene: Scene, point: Point): Box {
  const { x, y, scale } = scene.camera.frame;
  const window = scene.spot('window')?.getBoundingClientRect() ?? { x: 0, y: 0 };
  return { x: window.x + x + point.x * scale, y: window.y + y + point.y * scale, width: 0, height: 0 };
}

/** Slides a zoomed board to where something is about to happen. */
export async function turnTo(scene: Scene, point: Point): Promise<void> {
  if (!scene.camera.isZoomed || scene.camera.shows(point)) return;
  scene.camera.centreOn(point);
  await pace.wait(SLIDE_MS);
}

/** Dots leave the tray for the hole that they pay for. A robot's would fly too fast to be seen. */
export function spend(scene: Scene, count: number, on: Point): void {
  const left = scene.view.dots - count;
  for (let dot = left; dot < scene.view.dots && !pace.isBrisk; dot++) {
    void fly('ice/dot', scene.spot(`dot ${dot}`), onScreen(scene, on), { ms: 340, size: 30, endSize: 14 });
  }
  scene.change({ dots: left });
}

/** A figure hops on the spot. */
export function hop(scene: Scene, seat: number, times = 1): Promise<void> {
  const keyframes = { transform: ['none', 'translateY(-14px)', 'none'] };
  return pace.animate(scene.spot(`figure ${seat}`), keyframes, 280, { iterations: times });
}
