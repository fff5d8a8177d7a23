import { addRebuses } from '$shared/rebus/rebus';
import type { GameParts } from '$shared/table';
import { headSprite, sizeOf } from './cards';
import { endingOf, verdictOf } from './ending';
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
  ending: endingOf,
  verdict: verdictOf,
};

export default parts;
