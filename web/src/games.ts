import type { GameFace, GameParts } from '$shared/table/game';

const FOLDERS = import.meta.glob<GameParts>('./{ice,jelly}/index.ts', { import: 'default' });

export const GAMES: Record<string, GameFace> = {
  ice: {
    guide: 'ice/seal',
    figure: 'ice/angler',
    prize: 'ice/fish-small',
    hasChores: false,
    load: () => FOLDERS['./ice/index.ts']!(),
  },
  jelly: {
    guide: 'jelly/turtle',
    figure: 'jelly/diver',
    prize: 'jelly/head-pink',
    hasChores: true,
    load: () => FOLDERS['./jelly/index.ts']!(),
  },
};

export function faceOf(game: string): GameFace {
  const face = GAMES[game];
  if (!face) throw new Error(`There is no game "${game}".`);
  return face;
}
