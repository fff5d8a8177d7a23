import { buzz, hand } from '$shared/hand';
import { fly, pace, pose } from '$shared/pace';
import { play } from '$shared/sound';
import type { Hole } from '../grid';
import { FIGURE, fishSprites } from '../pictures';
import { fishIn } from '../result';
import type { Scene } from '../scene.svelte';
import type { View } from '../types';
import { flash, hop, onScreen, scatter, spend, splash, turnTo } from './props';

type Catch = View['sea'];

/** A catch of more fish than this jumps in shoals. */
const MOST_JUMPS = 10;
const LOWER_WITHIN_MS = 1200;
const PULL_WITHIN_MS = 1500;
const LEAP = 62;
const LEAP_MS = 620;

/** Until the bobber dips, a catch and an empty hole look just the same. */
export async function fish(scene: Scene, seat: number, hole: Hole, caught: Catch): Promise<void> {
  await turnTo(scene, hole);
  const rod = { from: scene.grid.named[scene.view.figures[seat]], to: hole };
  spend(scene, 1, hole);
  scene.rod = { ...rod, stage: 'up' };
  const isHers = scene.sitting.isHere(seat);
  if (isHers) scene.comment = { id: 'ice-lower-rod', picture: 'ice/rod' };
  await Promise.all([pace.wait(240), isHers && hand.make('lower', onScreen(scene, hole), LOWER_WITHIN_MS)]);
  scene.rod = { ...rod, stage: 'down' };
  await pace.wait(260);
  play('plop');
  await Promise.all([pace.wait(850), scene.sitting.guesses?.invite(FIGURE)]);

  scene.sitting.guesses?.settle(fishIn(caught) > 0);
  if (fishIn(caught) > 0) {
    scene.rod = { ...rod, stage: 'bite' };
    scene.mood = 'surprise';
    play('splash');
    if (isHers) buzz(40, 70, 40, 70, 90);
    await Promise.all([pace.wait(380), isHers && hand.make('pull', onScreen(scene, hole), PULL_WITHIN_MS)]);
  }
  scene.rod = { ...rod, stage: 'up' };
  await (fishIn(caught) > 0 ? land(scene, seat, hole, caught) : comeUpEmpty(scene, hole));
  scene.rod = null;
}

function markEmptied(scene: Scene, hole: Hole): void {
  scene.change({ fished: [...scene.view.fished, hole.name] });
}

async function comeUpEmpty(scene: Scene, hole: Hole): Promise<void> {
  play('empty');
  scatter(scene, 'ice/drop', hole, 2, 14);
  scene.mood = 'brave';
  scene.comment = { id: 'ice-caught-nothing', picture: 'ice/hole-open' };
  await pace.wait(400);
  markEmptied(scene, hole);
  await pace.wait(800);
}

async function land(scene: Scene, seat: number, hole: Hole, caught: Catch): Promise<void> {
  const isOneBig = caught.big === 1 && caught.small === 0;
  scene.mood = 'joy';
  scene.comment = {
    id: isOneBig ? 'ice-caught-big' : 'ice-caught',
    params: { count: fishIn(caught) },
    isNews: true,
    picture: caught.big > 0 ? 'ice/fish-big' : 'ice/fish-small',
  };
  void hop(scene, seat, 2);
  const sprites = fishSprites(caught);
  const shoal = Math.ceil(sprites.length / MOST_JUMPS);
  const jumps: Promise<void>[] = [];
  for (let first = 0; first < sprites.length; first += shoal) {
    jumps.push(jump(scene, seat, hole, sprites.slice(first, first + shoal)));
    await pace.wait(sprites.length > 4 ? 240 : 420);
  }
  scene.rod = null;
  await Promise.all(jumps);
  markEmptied(scene, hole);
  await pace.wait(200);
}

async function jump(scene: Scene, seat: number, hole: Hole, shoal: string[]): Promise<void> {
  const big = shoal.filter((sprite) => sprite === 'ice/fish-big').length;
  const sprite = shoal.at(-1)!;
  const size = big > 0 ? 92 : 70;
  const top = { x: hole.x, y: hole.y - LEAP };
  play(big > 0 ? 'bigFish' : 'fish');
  splash(scene, hole, 84);
  const wriggle = {
    transform: [
      pose(0, LEAP, -90, 0.3),
      pose(0, -10, -60, 1.1),
      pose(0, 0, -15, 1),
      pose(0, -4, -45, 1),
      pose(0, 0, 0, 1),
    ],
  };
  await Promise.all([flash(scene, sprite, top, size, wriggle, LEAP_MS), pace.wait(LEAP_MS)]);

  const tub = scene.spot(`tub ${seat}`);
  const flight = { size: size * scene.camera.frame.scale, endSize: 34, spin: 360, arc: 50 };
  await fly(sprite, onScreen(scene, top), tub, flight);
  const tubs = scene.view.tubs.map((had, its) =>
    its === seat ? { small: had.small + shoal.length - big, big: had.big + big } : had,
  );
  scene.change({ tubs });
  play('count', fishIn(tubs[seat]) - 1);
  void pace.animate(tub, { transform: ['none', 'scale(1.14, 0.88)', 'scale(0.96, 1.06)', 'none'] }, 320);
}
