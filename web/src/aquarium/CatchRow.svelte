<!-- @component Some catches in a row, each kind once with its number. -->
<script lang="ts">
  import { preload } from '$shared/art.svelte';
  import { sum } from '$shared/numbers';
  import { t } from '$shared/text';
  import Arrival from './Arrival.svelte';
  import type { Counts, Kind } from './kinds';

  let { counts, firsts = [] }: { counts: Counts; firsts?: Kind[] } = $props();

  void preload('aquarium');
</script>

<span role="img" aria-label={t('take-count', { count: sum(counts.values()) })}>
  {#each counts as [kind, count] (kind)}<Arrival {kind} {count} isFirst={firsts.includes(kind)} />{/each}
</span>

<style>
  span {
    --arrival: var(--target);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap-small);
    font-size: var(--text-small);
  }
</style>
