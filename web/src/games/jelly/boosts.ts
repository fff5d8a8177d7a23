/** What dice and shrink cards (J24) will make of the next cast. It is only for show: the cast's event has the engine's word. */
import { sizeOf } from './cards';
import type { Effect } from './own-cards';
import type { View } from './types';

export type Boosts = Pick<View, 'extra_dice' | 'shrink'>;

export const MOST_DICE = 8;
export const NO_BOOSTS: Boosts = { extra_dice: 0, shrink: 0 };

export const isBoost = (effect?: Effect): boolean => effect?.kind === 'dice' || effect?.kind === 'shrink';
export const isBoosted = ({ extra_dice, shrink }: Boosts): boolean => extra_dice + shrink > 0;
export const diceFor = (nets: number, { extra_dice }: Boosts): number =>
  Math.min(nets + extra_dice, MOST_DICE);
export const needsOf = (jellyfish: string, { shrink }: Boosts): number =>
  Math.max(sizeOf(jellyfish) - shrink, 1);

export function boostedBy({ kind, amount }: Effect, { extra_dice, shrink }: Boosts): Boosts {
  return {
    extra_dice: extra_dice + (kind === 'dice' ? amount : 0),
    shrink: shrink + (kind === 'shrink' ? amount : 0),
  };
}
