<!-- @component Every table at once, on the projector. -->
<script lang="ts">
  import type { BoardView } from '../line.svelte';
  import TableCard from './TableCard.svelte';
  import Tiles from './Tiles.svelte';

  let { view }: { view: BoardView } = $props();

  const LETTERS = 8;
  const LINE = 1.45;

  const rows = $derived(Math.max(2, ...view.tables.map(({ seats, race }) => seats.length + (race ? 1 : 0))));
</script>

<Tiles items={view.tables} shape={LETTERS / (rows * LINE)} fewest={4}>
  {#snippet tile(table, index)}
    <div style:--rows={rows}><TableCard {table} number={index + 1} pupils={view.pupils} /></div>
  {/snippet}
</Tiles>

<style>
  div {
    height: 100%;
    font-size: max(1em, min(10.5cqw, 62cqh / var(--rows)));
  }
</style>
