<script lang="ts">
  import { floeShapes } from '../floes';
  import { gridOf } from '../grid';
  import { placesOf, rowsOf, type IceTable } from './table';

  let { table, withWater = false }: { table: IceTable; withWater?: boolean } = $props();

  const rows = $derived(rowsOf(table.board));
  const grid = $derived(gridOf(rows));
  const shown = $derived(withWater ? placesOf(rows[0].length, rows.length) : grid);
</script>

{#if shown.holes.length}
  {const { x, y, width, height } = $derived(shown.box)}
  <svg viewBox="{x} {y} {width} {height}" aria-hidden="true">
    {#each floeShapes(grid) as { letter, edge } (letter)}<path d={edge} />{/each}
    {#each shown.holes as hole (hole.name)}<ellipse cx={hole.x} cy={hole.y} rx="19" ry="13" />{/each}
  </svg>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    padding: 4px;
  }

  path {
    fill: var(--white);
    fill-rule: evenodd;
    stroke: var(--ink);
    stroke-width: 5;
  }

  ellipse {
    fill: var(--shallows);
  }
</style>
