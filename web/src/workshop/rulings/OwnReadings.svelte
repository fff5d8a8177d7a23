<!-- @component The names of the readings in which an edition differs from ours, if any. -->
<script lang="ts">
  import type { Table } from '$shared/editor/editions';
  import { ownReadings } from '$shared/editor/rulings';

  let { table }: { table: Table } = $props();

  const readings = $derived(ownReadings(table));
</script>

{#if readings.length > 0}
  <span class="readings centred-row" data-readings>
    {#each readings as { name, sentence } (name)}<span class="small-print" title={sentence}>
        {name}
      </span>{/each}
  </span>
{/if}

<style>
  .readings {
    gap: 3px;
    width: 100%;
  }

  .small-print {
    padding: 0 0.6em;
    border-radius: var(--radius-small);
    background: var(--shallows);
  }
</style>
