import type { GameParts } from '$shared/table';
import { ending, trophies, verdict } from './result';
import Rules from './rules/Rules.svelte';
import Table from './Table.svelte';
import type { View } from './types';

export default { Table, Rules, trophies, ending, verdict } satisfies GameParts<View>;
