<!-- @component The sea, the deck and the discards. Where the hunt outlasts the sea, a clock takes its place. -->
<script lang="ts">
  import { sum } from '$shared/numbers';
  import { t } from '$shared/text';
  import { CountTag } from '$shared/pieces';
  import { Sprite } from '$shared/ui';
  import { CARD_BACK, lookOf } from '../cards';
  import type { View } from '../types';
  import Card from './Card.svelte';

  interface Props {
    view: View;
    roundsLeft: number | null;
    ondeck?: () => void;
  }

  let { view, roundsLeft, ondeck }: Props = $props();
</script>

{#snippet pile(name: string, look: ReturnType<typeof lookOf>, count: number, onclick?: () => void)}
  {const label = $derived(t(`jelly-pile-${name}`, { count }))}
  {#snippet card()}<Card {...look} {count} isPile spot={name} />{/snippet}
  {#if onclick}
    <button type="button" tabindex="-1" aria-label={label} {onclick}>{@render card()}</button>
  {:else}
    <div class={name} role="img" aria-label={label}>{@render card()}</div>
  {/if}
{/snippet}

<div class="piles" data-public>
  {#if roundsLeft === null}
    {@render pile('sea', { face: 'jelly/sea-back' }, view.sea)}
  {:else}
    <div role="img" aria-label={t('jelly-rounds-left', { count: roundsLeft })} data-spot="sea">
      <span class={['clock cream-card', { last: roundsLeft === 1 }]}>
        <Sprite name="common/icon-clock" />
        <CountTag count={roundsLeft} size="max(var(--card) * 0.3, 13px)" inset="auto -15% -48% auto" />
      </span>
    </div>
  {/if}
  {@render pile('deck', { face: CARD_BACK }, view.deck, ondeck)}
  {@render pile('discards', lookOf(view.top_discard, view.cards), sum(Object.values(view.discards)))}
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

  .clock {
    --count-colour: var(--white);
    position: relative;
    width: var(--card);
    height: var(--card);
    padding: 6%;
    border-radius: 50%;
  }

  .last {
    background: var(--jelly-pink-pale);
  }

  .discards :global(.name) {
    transform-origin: 50% 0;
    transform: rotate(7deg);
  }

  .discards :global(img) {
    transform: rotate(calc(7deg - var(--depth) * 9deg));
  }
</style>
