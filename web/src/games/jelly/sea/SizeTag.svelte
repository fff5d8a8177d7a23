<!-- @component A jellyfish's size: the number and, where they fit, as many dots in rows of five. -->
<script lang="ts">
  import { paleOf, sizeOf, upTo } from '../cards';

  let { jellyfish, dots = true }: { jellyfish: string; dots?: boolean } = $props();

  const MOST_DOTS = 15;
  const size = $derived(sizeOf(jellyfish));
</script>

<span class="tag" style:background={paleOf(jellyfish)}>
  {size}
  {#if dots && size <= MOST_DOTS}
    <span class="dots" style:grid-template-columns="repeat({Math.min(size, 5)}, auto)">
      {#each upTo(size) as dot (dot)}<i></i>{/each}
    </span>
  {/if}
</span>

<style>
  .tag {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.22em;
    min-width: 1.7em;
    height: 1.45em;
    padding: 0 0.34em;
    border: clamp(2px, 0.1em, 4px) solid var(--ink);
    border-radius: var(--radius-round);
    font-weight: 900;
    line-height: 1;
  }

  .dots {
    display: grid;
    gap: 0.07em;
  }

  i {
    width: 0.27em;
    height: 0.27em;
    border-radius: 50%;
    background: var(--ink);
  }
</style>
