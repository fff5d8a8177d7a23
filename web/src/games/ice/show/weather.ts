import { fly, pace, pose } from '$shared/pace';
import { play } from '$shared/sound';
import type { Hole } from '../grid';
import { UMBRELLA } from '../pictures';
import type { Scene } from '../scene.svelte';
import type { Point } from '$shared/geometry';
import { flash, onScreen, scatter, splash, turnTo } from './props';

const SETTLE_MS = 900;
const UMBRELLA_MS = 1300;

/** A drop or a crystal flies between the supply and the board. */
function carry(scene: Scene, piece: 'drop' | 'crystal', spot: Point, way: 'out' | 'back'): Promise<void> {
  const [supply, there] = [scene.spot(piece), onScreen(scene, spot)];
  const large = 64 * scene.camera.frame.scale;
  const spin = piece === 'crystal' ? 240 : 0;
  return way === 'out'
    ? fly(`ice/${piece}`, supply, there, { size: 32, endSize: large, spin })
    : fly(`ice/${piece}`, there, supply, { size: large, endSize: 32, spin });
}

export async function melt(scene: Scene, floe: string): Promise<void> {
  const spot = scene.pointOf(floe);
  await turnTo(scene, spot);
  scene.change({ drops: scene.view.drops - 1 });
  await carry(scene, 'drop', spot, 'out');
  play('melt');
  splash(scene, spot, 110);
  scene.mood = 'surprise';
  scene.change({ melted: [...scene.view.melted, floe] });
  await pace.wait(SETTLE_MS);
}

export async function mend(scene: Scene, floe: string): Promise<void> {
  const spot = scene.pointOf(floe);
  await turnTo(scene, spot);
  play('freeze');
  scatter(scene, 'ice/ice-chip', spot, 5, 18);
  scene.mood = 'joy';
  scene.change({ melted: scene.view.melted.filter((other) => other !== floe) });
  await carry(scene, 'drop', spot, 'back');
  scene.change({ drops: scene.view.drops + 1 });
  await pace.wait(SETTLE_MS / 2);
}

export async function freeze(scene: Scene, hole: Hole): Promise<void> {
  await turnTo(scene, hole);
  scene.change({ crystals: scene.view.crystals - 1 });
  await carry(scene, 'crystal', hole, 'out');
  play('freeze');
  const spreading = { transform: ['none', 'rotate(60deg) scale(1.9)'], opacity: [1, 0] };
  void flash(scene, 'ice/crystal', hole, 64, spreading, 600);
  scene.mood = 'surprise';
  scene.change({ frozen: [...scene.view.frozen, hole.name] });
  await pace.wait(SETTLE_MS);
}

export async function thaw(scene: Scene, hole: Hole): Promise<void> {
  await turnTo(scene, hole);
  play('thaw');
  void flash(scene, 'ice/hole-frozen', hole, 78, { opacity: [1, 0] }, 600);
  scatter(scene, 'ice/drop', hole, 4, 16);
  scene.mood = 'joy';
  scene.change({ frozen: scene.view.frozen.filter((other) => other !== hole.name) });
  await carry(scene, 'crystal', hole, 'back');
  scene.change({ crystals: scene.view.crystals + 1 });
  await pace.wait(SETTLE_MS / 2);
}

/** An umbrella opens over the figure, and the drop or the crystal glances off it. */
export async function leave(scene: Scene, seat: number): Promise<void> {
  const { x, y } = scene.grid.named[scene.view.figures[seat]];
  await turnTo(scene, { x, y });
  play('whoosh');
  scene.mood = 'joy';
  scene.comment = { id: 'ice-only-leave', picture: UMBRELLA };
  const opening = {
    transform: [pose(0, 30, 0, 0.2), 'none', 'none', 'none', 'none'],
    opacity: [0, 1, 1, 1, 0],
  };
  const glancing = [
    { transform: pose(0, -40, 0, 1), opacity: 0, easing: 'ease-in' },
    { transform: pose(0, 0, 0, 1), opacity: 1, easing: 'ease-out' },
    { transform: pose(70, -16, 60, 0.6), opacity: 0 },
  ];
  void flash(scene, UMBRELLA, { x: x + 40, y: y - 58 }, 96, opening, UMBRELLA_MS);
  void flash(scene, `ice/${scene.view.blue?.symbol}`, { x: x + 48, y: y - 114 }, 40, glancing, UMBRELLA_MS);
  await pace.wait(UMBRELLA_MS);
}
