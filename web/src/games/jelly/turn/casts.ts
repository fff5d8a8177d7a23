import { colourOf, RAINBOW } from '../cards';

/** A jellyfish and the nets picked for it so far. */
export interface Cast {
  jellyfish: string;
  nets: number;
  rainbows: number;
}

export const castMove = ({ jellyfish, nets, rainbows }: Cast): string =>
  `cast ${jellyfish} ${nets} ${rainbows}`;

export const diceOf = ({ nets, rainbows }: Cast): number => nets + rainbows;

export function castsIn(moves: readonly string[]): Cast[] {
  return moves
    .filter((move) => move.startsWith('cast '))
    .map((move) => {
      const [, jellyfish, nets, rainbows] = move.split(' ');
      return { jellyfish: jellyfish!, nets: Number(nets), rainbows: Number(rainbows) };
    });
}

/** Whether one of these casts can be reached from `picked` without taking a net back. */
export function leadsTo(picked: Cast, casts: readonly Cast[]): boolean {
  return casts.some(
    ({ jellyfish, nets, rainbows }) =>
      jellyfish === picked.jellyfish && nets >= picked.nets && rainbows >= picked.rainbows,
  );
}

/** The nets that every one of these casts at this jellyfish takes, so that tapping them would choose nothing. */
export function fewestNets(jellyfish: string, casts: readonly Cast[]): Omit<Cast, 'jellyfish'> {
  const own = casts.filter((cast) => cast.jellyfish === jellyfish);
  const fewest = (kind: 'nets' | 'rainbows') => (own.length ? Math.min(...own.map((cast) => cast[kind])) : 0);
  return { nets: fewest('nets'), rainbows: fewest('rainbows') };
}

/** The cast with one such card more or fewer, or null if the card is no net for this jellyfish. */
export function withNet<C extends Cast>(cast: C, card: string, change: 1 | -1 = 1): C | null {
  if (card === RAINBOW) return { ...cast, rainbows: cast.rainbows + change };
  return card === colourOf(cast.jellyfish) ? { ...cast, nets: cast.nets + change } : null;
}

export function cardsOf({ jellyfish, nets, rainbows }: Cast): string[] {
  return [...Array<string>(nets).fill(colourOf(jellyfish)), ...Array<string>(rainbows).fill(RAINBOW)];
}
