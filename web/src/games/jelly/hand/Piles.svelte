<!-- @component The sea, the deck and the discards. -->
<script lang="ts">
  import { t } from '$shared/text';
  import Card from './Card.svelte';
  import { CARD_BACK, cardSprite, sum } from '../cards';
  import type { View } from '../types';

  let { scene, ondeck }: { scene: View; ondeck?: () => void } = $props();

  const discarded = $derived(sum(Object.values(scene.discards)));
</script>

{#snippet deck()}<Card face={CARD_BACK} count={scene.deck} isPile spot="deck" />{/snippet}

<div class="piles" data-public>
  <div role="img" aria-label={t('jelly-pile-sea', { count: scene.sea })}>
    <Card face="jelly/sea-back" count={scene.sea} isPile spot="sea" />
  </div>
  {#if ondeck}
    <button
      type="button"
      tabindex="-1"
      aria-label={t('jelly-pile-deck', { count: scene.deck })}
      onclick={ondeck}
    >
      {@render deck()}
    </button>
  {:else}
    <div role="img" aria-label={t('jelly-pile-deck', { count: scene.deck })}>{@render deck()}</div>
  {/if}
  <div class="discards" role="img" aria-label={t('jelly-pile-discards', { count: discarded })}>
    <Card face={cardSprite(scene.top_discard)} count={discarded} isPile spot="discards" />
  </div>
</div>

<style>
  .piles {
    --card: var(--pile);
    display: flex;
    align-items: center;
    height: 100%;
  }

  .piles > * {
    display: grid;
    place-items: center;
    width: calc(var(--pile) * 1.2);
  }

  .piles > button {
    min-width: var(--target-min);
    min-height: var(--target-min);
    border-radius: var(--radius-small);
  }

  .discards :global(img) {
    transform: rotate(calc(7deg - var(--depth) * 9deg));
  }
</style>
