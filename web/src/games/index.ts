import type { GameFace, GameParts } from '$shared/table/game';

/** A game's parts are only ever handed snapshots of that game. */
const parts = <F>(module: { default: GameParts<F> }) => module.default as unknown as GameParts;

export const GAMES: Record<string, GameFace> = {
  ice: {
    guide: 'ice/seal',
    figure: 'ice/angler',
    prize: 'ice/fish-small',
    hasChores: false,
    load: () => import('./ice').then(parts),
  },
  jelly: {
    guide: 'jelly/turtle',
    figure: 'jelly/diver',
    prize: 'jelly/head-pink',
    hasChores: true,
    load: () => import('./jelly').then(parts),
  },
};

export function faceOf(game: string): GameFace {
  const face = GAMES[game];
  if (!face) throw new Error(`There is no game "${game}".`);
  return face;
}
