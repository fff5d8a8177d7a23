<!-- @component How many are done, and never who: a counter for each pupil, filled from the left. -->
<script lang="ts">
  import { Both } from '$shared/ui';
  import Grid from './Grid.svelte';

  /** `id` names a text that takes the two numbers. */
  let { id, done, count }: { id: string; done: number; count: number } = $props();

  const counters = $derived(Array.from({ length: count }, (_, place) => place < done));
</script>

<div class="done spread" data-done={done}>
  <p><Both {id} params={{ done, count }} /></p>
  <div aria-hidden="true">
    <Grid items={counters} shape={1} fewest={12}>
      {#snippet tile(isFull)}<div class={['counter', { full: isFull }]}></div>{/snippet}
    </Grid>
  </div>
</div>

<style>
  .done {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--gap);
  }

  p {
    --pair-type: 0.8em;
    font-size: 1.3em;
    text-align: center;
  }

  .counter {
    width: 90cqmin;
    height: 90cqmin;
    margin: auto;
    border: var(--line) solid var(--cream-shade);
    border-radius: 50%;
    background: var(--white);
    transition: background var(--time) var(--ease);
  }

  .full {
    border-color: var(--ink);
    background: var(--sea);
  }
</style>
