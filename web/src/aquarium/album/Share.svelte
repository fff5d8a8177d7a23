<!-- @component So many of one kind among so many of its family, in pictures. `--span` is its width. -->
<script lang="ts" module>
  /** More could not be told apart, so they become a bar. */
  export const MOST_PICTURED = 100;
</script>

<script lang="ts">
  import { Sprite } from '$shared/ui';
  import type { Family, Kind } from '../kinds';

  let { kind, family, count, among }: { kind: Kind; family: Family; count: number; among: number } = $props();

  const columns = $derived(among <= 10 ? 5 : among <= 28 ? 7 : 10);
</script>

{#if among > MOST_PICTURED}
  <span class="bar"><span style:width="{(100 * count) / among}%"></span></span>
{:else}
  <span class="share" data-share style:--columns={columns}>
    {#each { length: among }, at (at)}
      <Sprite
        name="aquarium/{at < count ? kind : family}"
        class={{ own: at < count }}
        size="calc(var(--span) / var(--columns) - 2px)"
      />
    {/each}
  </span>
{/if}

<style>
  .share {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 2px;
    width: var(--span);
  }

  .share :global(.own) {
    border-radius: 30%;
    background: var(--jelly-yellow-pale);
    box-shadow: 0 0 0 1.5px var(--ink);
  }

  .bar {
    display: flex;
    width: var(--span);
    height: calc(var(--span) / 10);
    margin-top: 4px;
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: 6px;
    background: var(--ice);
  }

  .bar span {
    background: var(--deep);
  }
</style>
