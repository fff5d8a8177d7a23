<!-- @component A cast in pictures: its jellyfish, its dice and, unless that is the usual one, its rule. It fills a sized container. -->
<script lang="ts">
  import Hunt from '$shared/dice/Hunt.svelte';
  import type { Cast, Throw } from '$shared/dice/requests';
  import { rebusOf } from '$shared/rebus/rebus';
  import Rebus from '$shared/ui/Rebus.svelte';
  import { colourOf } from './steps';

  let { cast, thrown, rolling }: { cast: Cast; thrown?: Throw; rolling?: boolean } = $props();

  const rule = $derived(cast.rule === 'sum' ? undefined : rebusOf(`class-needs-${cast.rule}`, cast));
</script>

<div class="cast" data-cast="{cast.rule} {cast.dice} {cast.size}">
  <div class="water">
    <Hunt colour={colourOf(cast.size)} size={cast.size} dice={cast.dice} {thrown} {rolling} />
  </div>
  {#if rule}<div class="rule"><Rebus words={rule} /></div>{/if}
</div>

<style>
  .cast {
    --jellyfish-text: max(var(--least-type, 0.875rem), min(13cqw, 15cqh));
    --word: min(28cqw, 17cqh);
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 3cqmin;
    height: 100%;
  }

  .water {
    container-type: size;
    flex: 1;
    align-self: stretch;
  }

  .rule {
    padding: 2px calc(var(--word) * 0.2);
    border-radius: var(--radius-small);
    background: var(--ice);
  }

  @container (min-aspect-ratio: 5 / 2) {
    .cast {
      --word: min(10cqw, 44cqh);
      flex-direction: row;
    }
  }
</style>
