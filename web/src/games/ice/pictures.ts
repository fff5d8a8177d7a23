import type { View } from './types';

export const FIGURE = 'ice/angler';
export const GUIDE = 'common/seal';
/** It stands for leaving the weather as it is. */
export const UMBRELLA = 'ice/umbrella';

/** The picture of each symbol on the dice. */
export const SYMBOLS: Record<string, string> = {
  walk: 'ice/boot',
  hack: 'ice/pick',
  fish: 'ice/rod',
  any: 'ice/question',
  drop: 'ice/drop',
  crystal: 'ice/crystal',
};

export type HoleLook = 'closed' | 'open' | 'fished' | 'frozen';

/** The look of every hole that is not closed. */
export function looksOf(view: Pick<View, 'hacked' | 'fished' | 'frozen'>): Map<string, HoleLook> {
  const looks = new Map<string, HoleLook>();
  for (const hole of view.hacked) looks.set(hole, 'open');
  for (const hole of view.fished) looks.set(hole, 'fished');
  for (const hole of view.frozen) looks.set(hole, 'frozen');
  return looks;
}

/** One sprite for each fish of a catch, the small ones first. */
export function fishSprites({ small, big }: { small: number; big: number }): string[] {
  return [...Array<string>(small).fill('ice/fish-small'), ...Array<string>(big).fill('ice/fish-big')];
}
