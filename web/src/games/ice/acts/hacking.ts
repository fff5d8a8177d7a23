import { pace } from '$shared/pace';
import { play } from '$shared/sound';
import type { Hole } from '../grid';
import type { Scene } from '../scene.svelte';
import { flash, hop, scatter, spend, splash, turnTo } from './props';

const SWING_MS = 380;

/** Two blows: the first cracks the ice, and the second breaks through. */
export async function hack(scene: Scene, seat: number, hole: Hole): Promise<void> {
  await turnTo(scene, hole);
  spend(scene, 1, hole);
  const side = hole.x > scene.grid.named[scene.view.figures[seat]].x ? 1 : -1;
  const pose = (offset: number, turn: number, easing: string, opacity = 1) => ({
    offset,
    easing,
    opacity,
    transformOrigin: '25% 85%',
    transform: `translateX(${side < 0 ? 50 : 0}%) scaleX(${side}) rotate(${turn}deg)`,
  });
  const swings = [
    pose(0, -10, 'ease-out', 0),
    pose(0.26, -45, 'ease-in'),
    pose(0.42, 38, 'ease-out'),
    pose(0.68, -50, 'ease-in'),
    pose(0.84, 42, 'ease-out'),
    pose(1, 20, 'linear', 0),
  ];
  void flash(scene, 'ice/pick', { x: hole.x - side * 30, y: hole.y - 34 }, 70, swings, SWING_MS / 0.42);

  const secondBlow = pace.wait(2 * SWING_MS);
  await pace.wait(SWING_MS);
  play('crack');
  void flash(
    scene,
    'ice/hole-cracked',
    hole,
    78,
    { transform: ['scale(1.12)', 'none', 'none', 'none'], zIndex: [-1, -1] },
    SWING_MS,
  );
  scatter(scene, 'ice/ice-chip', hole, 2, 14);

  await secondBlow;
  play('crack');
  play('plop');
  scatter(scene, 'ice/ice-chip', hole, 5, 20);
  splash(scene, hole, 60);
  const { hacked, whole_floes } = scene.view;
  scene.change({
    hacked: [...hacked, hole.name],
    whole_floes: whole_floes.filter((floe) => floe !== hole.floe),
  });
  scene.mood = 'joy';
  await Promise.all([hop(scene, seat), pace.wait(300)]);
}
