import { colourOf, isAction, kindsIn, RAINBOW, sizeOf } from '../cards';
import { diceOf, type Cast } from './casts';
import type { View } from '../types';

/** A rule of thumb, as a parent would use: count on a little under three from each die. */
const HOPED_FROM_A_DIE = 2.8;

/** Of the casts that can hit, the one nearest to "just enough nets". Too few is worse than too many. */
export function sensibleCast(casts: readonly Cast[]): Cast | undefined {
  const fault = (cast: Cast) => {
    const spare = diceOf(cast) * HOPED_FROM_A_DIE - sizeOf(cast.jellyfish);
    return (spare < 0 ? -3 * spare : spare) + diceOf(cast) / 2 + cast.rainbows / 4;
  };
  return casts.reduce<Cast | undefined>(
    (best, cast) => (best && fault(best) <= fault(cast) ? best : cast),
    undefined,
  );
}

/** The card that is easiest to part with: a net with nothing to catch, before one that is wanted. */
export function spareCard({ hand, table }: Pick<View, 'hand' | 'table'>): string | undefined {
  const wanted = new Set(table.map(colourOf));
  const worth = (card: string) => (card === RAINBOW ? 3 : wanted.has(card) ? 2 : isAction(card) ? 1 : 0);
  return kindsIn(hand).sort((one, other) => worth(one) - worth(other))[0];
}
