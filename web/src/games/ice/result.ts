import type { Snapshot } from '$shared/api';
import type { Prompt, Trophy, Verdict } from '$shared/table';
import { fishSprites } from './pictures';
import type { View } from './types';

export function fishIn({ small, big }: View['sea']): number {
  return small + big;
}

export function pointsIn(view: View, seat: number): number {
  return view.tubs[seat].small + view.tubs[seat].big * view.big_points;
}

export function trophies(view: View, seat: number): Trophy[] {
  const { small } = view.tubs[seat];
  return fishSprites(view.tubs[seat]).map((sprite, at) => ({
    sprite,
    points: at < small ? 1 : view.big_points,
  }));
}

export function ending({ view }: Snapshot<View>): Prompt {
  if (view.ending === 'goal')
    return { id: 'ice-ending-goal', params: { goal: view.goal }, picture: 'ice/tub' };
  if (view.ending === 'floes') return { id: 'ice-ending-floes', picture: 'ice/floe' };
  return { id: 'ice-ending-turns', picture: 'common/icon-moon' };
}

export function verdict({ view, winners }: Snapshot<View>): Verdict {
  const counts = view.tubs.map(fishIn);
  const [winner] = winners;
  if (winners.length > 1) return { id: 'ice-verdict-shared', picture: 'common/cheer-heart' };
  if (counts.every((count, seat) => seat === winner || count < counts[winner])) {
    return { id: 'ice-verdict-most', picture: 'ice/fish-small' };
  }
  return { id: 'ice-verdict-big', params: { points: view.big_points }, picture: 'ice/fish-big' };
}
