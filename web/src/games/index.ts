import type { GameFace } from '$shared/table/game';

/** Every game, by the name of its folder here, in the order of the start page. */
export const GAMES = ['ice', 'jelly'];

const faces = import.meta.glob<GameFace>('./*/index.ts', { eager: true, import: 'default' });

export function faceOf(game: string): GameFace {
  const face = faces[`./${game}/index.ts`];
  if (!face) throw new Error(`There is no game "${game}".`);
  return face;
}
