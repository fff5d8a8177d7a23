import { announce } from '$shared/announce';
import { isGuided } from '$shared/guided';
import { pace } from '$shared/pace';
import { play } from '$shared/sound';
import { t } from '$shared/text';
import { SYMBOLS } from '../pictures';
import type { Scene } from '../scene.svelte';
import type { IceHappening } from '../types';
import { giveUpDots, moreDots, roll } from './dice';
import { fish } from './fishing';
import { hack } from './hacking';
import { place, step } from './walking';
import { freeze, leave, melt, mend, thaw } from './weather';

/** A learner is given the time to hear each comment out. */
const GUIDED_PAUSE_MS = 2200;

/** Shows one happening, and tells it to a screen reader. */
export async function perform(scene: Scene, what: IceHappening): Promise<void> {
  if (what.seat !== scene.view.seat) {
    scene.change({ seat: what.seat, white: null, blue: null, dots: 0 });
    scene.comment = null;
  }
  await act(scene, what);
  announce(told(what, scene.nameOf(what.seat)));
  if (isGuided(scene.sitting.snapshot)) await dwellOn(scene, what);
  scene.mood = 'calm';
}

async function dwellOn(scene: Scene, { kind }: IceHappening): Promise<void> {
  if (['melt', 'freeze', 'thaw'].includes(kind))
    scene.comment = { id: `ice-after-${kind}`, picture: SYMBOLS[kind === 'melt' ? 'drop' : 'crystal'] };
  if (scene.comment) await pace.wait(kind === 'fish' ? GUIDED_PAUSE_MS / 3 : GUIDED_PAUSE_MS);
}

async function act(scene: Scene, what: IceHappening): Promise<void> {
  const { named } = scene.grid;
  switch (what.kind) {
    case 'place':
      return place(scene, what.seat, named[what.hole]);
    case 'roll':
      return roll(scene, what.white, what.blue);
    case 'more-dots':
      return moreDots(scene, what.seat, what.dots);
    case 'step':
      return step(scene, what.seat, named[what.hole], what.dots);
    case 'hack':
      return hack(scene, what.seat, named[what.hole]);
    case 'fish':
      return fish(scene, what.seat, named[what.hole], what);
    case 'done':
      return giveUpDots(scene);
    case 'melt':
      return melt(scene, what.floe);
    case 'mend':
      return mend(scene, what.floe);
    case 'freeze':
      return freeze(scene, named[what.hole]);
    case 'thaw':
      return thaw(scene, named[what.hole]);
    case 'leave':
      return leave(scene, what.seat);
    case 'undo':
      return play('slide');
  }
}

function told(what: IceHappening, name: string): string {
  if (what.kind === 'roll') {
    const { white, blue } = what;
    const faces = { symbol: white.symbol, weather: blue.symbol ?? 'none', dots: white.dots + blue.dots };
    return t('ice-told-roll', { name, ...faces });
  }
  if (what.kind === 'fish' && what.small + what.big === 0) return t('ice-told-no-fish', { name, ...what });
  return t(`ice-told-${what.kind}`, { name, ...what });
}
