<!-- @component So many of one kind among so many of its family, in pictures. `--cell` is the size of each. -->
<script lang="ts">
  import { Sprite } from '$shared/ui';
  import type { Family, Kind } from '../kinds';

  let { kind, family, count, among }: { kind: Kind; family: Family; count: number; among: number } = $props();

  /** More could not be told apart, so they become a bar. */
  const MOST_PICTURED = 100;
</script>

{#if among > MOST_PICTURED}
  <span class="bar"><span style:width="{(100 * count) / among}%"></span></span>
{:else}
  <span class="share" data-share>
    {#each { length: among }, at (at)}
      <Sprite name="aquarium/{at < count ? kind : family}" class={{ own: at < count }} size="var(--cell)" />
    {/each}
  </span>
{/if}

<style>
  .share {
    display: flex;
    flex-wrap: wrap;
    width: calc(10 * var(--cell) + 1px);
    max-width: 100%;
  }

  .share :global(.own) {
    border-radius: 50%;
    background: var(--white);
    box-shadow: 0 0 0 1.5px var(--ink);
  }

  .bar {
    display: flex;
    width: calc(10 * var(--cell));
    max-width: 100%;
    height: var(--cell);
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: 6px;
    background: var(--ice);
  }

  .bar span {
    background: var(--deep);
  }
</style>
