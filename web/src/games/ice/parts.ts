import { addRebuses } from '$shared/rebus/rebus';
import type { GameParts } from '$shared/table';
import Die from './Die.svelte';
import { ending, trophies, verdict } from './result';
import rebuses from './rebus.ftl?raw';
import Rules from './rules/Rules.svelte';
import Table from './Table.svelte';
import type { View } from './types';

addRebuses(rebuses);

export default { Table, Rules, Die, trophies, ending, verdict } satisfies GameParts<View>;
