<!--
@component The top of every table: buttons in the same corners in each game, and the players between them.
On an upright screen the players get a row of their own, and `middle` fills the gap between the buttons.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getCorners } from './corners';

  let { children, middle }: { children: Snippet; middle?: Snippet } = $props();

  const corners = getCorners();
</script>

<header>
  <div class="corner left">{@render corners.left()}</div>
  <div class="players">{@render children()}</div>
  {#if middle}<div class="middle">{@render middle()}</div>{/if}
  <div class="corner right">{@render corners.right()}</div>
</header>

<style>
  header {
    position: relative;
    display: grid;
    grid-template: 'left players middle right' auto / auto minmax(0, 1fr) auto auto;
    gap: 0 var(--gap-small);
    align-items: start;
    padding: var(--gap-small) var(--gap-small) 0;
  }

  .corner {
    display: flex;
    gap: min(var(--gap-small), 5px);
  }

  .left {
    grid-area: left;
  }

  .right {
    grid-area: right;
  }

  .players {
    grid-area: players;
    min-width: 0;
  }

  .middle {
    display: flex;
    grid-area: middle;
    justify-content: center;
    min-width: 0;
  }

  @media (orientation: portrait) {
    header {
      grid-template: 'left middle right' auto 'players players players' auto / auto minmax(0, 1fr) auto;
    }
  }
</style>
