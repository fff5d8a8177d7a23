<!-- @component How many games lasted how many turns. -->
<script lang="ts">
  import { t } from '$shared/text';

  let { turns }: { turns: readonly number[] } = $props();

  const MOST_COLUMNS = 12;

  const [least, most] = $derived([Math.min(...turns), Math.max(...turns)]);
  const counts = $derived.by(() => {
    const perColumn = Math.ceil((most - least + 1) / MOST_COLUMNS);
    const columnOf = (length: number) => Math.floor((length - least) / perColumn);
    const columns = Array<number>(columnOf(most) + 1).fill(0);
    for (const length of turns) columns[columnOf(length)] += 1;
    return columns;
  });
  const tallest = $derived(Math.max(...counts));
</script>

<div role="img" aria-label={t('workshop-lengths', { least, most })}>
  <div class="columns">
    {#each counts as count, at (at)}
      <span class={{ empty: !count }} style:height="{(count / tallest) * 100}%"></span>
    {/each}
  </div>
  <div class="axis">
    {#if least < most}<span>{least}</span>{/if}
    <span>{t('workshop-turns', { count: most })}</span>
  </div>
</div>

<style>
  .columns {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 2px;
    height: 5em;
    border-bottom: var(--outline);
  }

  .columns span {
    flex: 1;
    border: 2px solid var(--ink);
    border-bottom: 0;
    border-radius: 5px 5px 0 0;
    background: var(--shallows);
    transition: height var(--time);
  }

  .empty {
    visibility: hidden;
  }

  .axis {
    display: flex;
    justify-content: space-between;
    font-size: calc(var(--text-small) * 0.92);
  }

  .axis span:only-child {
    margin: auto;
  }
</style>
