<!-- @component The round's stars so far. A choice that has been judged is heard here, and a new star flies in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { announce } from '$shared/announce';
  import { fly } from '$shared/pace';
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import Stars from '../Stars.svelte';
  import type { Trial } from './trial.svelte';

  /** `isDue`: the choice was played out on another screen, and is yet to be greeted. */
  let { trial, isDue = false }: { trial: Trial; isDue?: boolean } = $props();

  const { stars, at, phase } = $derived(trial.now);
  let row: HTMLElement;
  let wasShowing = untrack(() => isDue);

  $effect(() => {
    if (wasShowing && phase !== 'showing') untrack(greet);
    wasShowing = phase === 'showing';
  });

  function greet(): void {
    play(trial.chosen?.is_best ? 'cheer' : 'bubble');
    if (!stars[at]) return;
    announce(t('voyage-star-earned'));
    const middle = { x: 0, y: 0, width: innerWidth, height: innerHeight };
    const size = Math.min(innerWidth, innerHeight) / 3;
    void fly('common/star', middle, row.querySelector(`[data-star="${at}"]`), {
      ms: 1100,
      size,
      endSize: 40,
      spin: 360,
    });
  }
</script>

<div bind:this={row}><Stars earned={stars} now={at} /></div>

<style>
  div {
    display: inline-flex;
    padding: calc(var(--star) * 0.14) calc(var(--star) * 0.25);
    border-radius: var(--radius-round);
    background: var(--deep);
  }
</style>
