import { addRebuses } from '$shared/rebus/rebus';
import type { GameParts } from '$shared/table';
import { headSprite, sizeOf } from './cards';
import rebuses from './rebus.ftl?raw';
import Rules from './rules/Rules.svelte';
import Table from './Table.svelte';
import type { View } from './types';

addRebuses(rebuses);

const parts: GameParts<View> = {
  Table,
  Rules,
  isThrowATry: true,
  trophies: (view, seat) =>
    view.divers[seat]!.trophies.map((one) => ({ sprite: headSprite(one), points: 1, size: sizeOf(one) })),
  ending: () => ({ id: 'jelly-ending', picture: 'jelly/sea-back' }),
  verdict({ scores, winners }) {
    const picture = 'jelly/jar-full';
    const best = Math.max(...scores);
    const isBySize = scores.filter((score) => score === best).length > winners.length;
    if (isBySize) return { id: 'jelly-verdict-size', picture, bySize: true };
    return { id: winners.length > 1 ? 'jelly-verdict-shared' : 'jelly-verdict-most', picture };
  },
};

export default parts;
