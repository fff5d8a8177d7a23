import { tick } from 'svelte';
import { towards } from '$shared/geometry';
import { pace } from '$shared/pace';
import { play } from '$shared/sound';
import { apart, type Hole } from '../grid';
import type { Scene } from '../scene.svelte';
import { flash, spend, turnTo } from './props';

export async function place(scene: Scene, seat: number, hole: Hole): Promise<void> {
  await turnTo(scene, hole);
  scene.change({ figures: [...scene.view.figures.slice(0, seat), hole.name] });
  scene.mood = 'joy';
  await tick();
  play('jump');
  const keyframes = [
    { transform: 'translateY(-90px)', opacity: 0, easing: 'ease-in' },
    { transform: 'scale(1.12, 0.86)', opacity: 1, offset: 0.65 },
    { transform: 'none' },
  ];
  await Promise.all([pace.animate(scene.spot(`figure ${seat}`), keyframes, 480), pace.wait(700)]);
}

export async function step(scene: Scene, seat: number, to: Hole, dots: number): Promise<void> {
  const from = scene.grid.named[scene.view.figures[seat]];
  const holes = apart(from, to);
  const isJump = holes > 1;
  const ms = isJump ? 420 + holes * 110 : 340;
  const arc = [0, 0.15, 0.3, 0.5, 0.7, 0.85, 1].map((offset) => {
    const { x, y } = towards(from, to, offset, isJump ? 85 : 20);
    return { offset, transform: `translate(${x - to.x}px, ${y - to.y}px)` };
  });
  spend(scene, dots, to);
  scene.camera.centreOn(to);
  scene.change({ figures: scene.view.figures.map((hole, its) => (its === seat ? to.name : hole)) });
  if (isJump) scene.mood = 'joy';
  play(isJump ? 'jump' : 'step');
  if (!pace.isBrisk) void flash(scene, 'ice/footprints', from, 40, { opacity: [0, 0.8, 0.8, 0] }, 1400);
  await Promise.all([pace.animate(scene.spot(`figure ${seat}`), arc, ms), pace.wait(ms)]);
}
