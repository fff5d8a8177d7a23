<!-- @component Above the jellyfish: what cards have added to the next cast, or what was taken from her hand unseen. -->
<script lang="ts">
  import { Portrait } from '$shared/table';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { cardName, cardSprite, DIVER, upTo } from '../cards';
  import { diceFor } from '../boosts';
  import type { Scene } from '../show/scene.svelte';

  let { scene, lost }: { scene: Scene; lost: readonly string[] } = $props();

  const { view, sitting } = $derived(scene);
  const thief = $derived((view.seat + 1) % view.divers.length);
  const dice = $derived(diceFor(1, view) - 1);
  const lostNames = $derived(lost.map((card) => cardName(card, view.cards)));
</script>

<div class="notice">
  {#if dice > 0}
    <div
      class="cream-card"
      role="img"
      aria-label={t('jelly-own-plays-dice', { amount: dice })}
      data-boost="dice"
    >
      <b>+{dice}</b>
      {#each upTo(dice) as die (die)}<Sprite name="jelly/effect-dice" size="1.3em" />{/each}
    </div>
  {/if}
  {#if view.shrink > 0}
    <div
      class="cream-card"
      role="img"
      aria-label={t('jelly-own-plays-shrink', { amount: view.shrink })}
      data-boost="shrink"
    >
      <b>−{view.shrink}</b><Sprite name="jelly/effect-shrink" size="1.5em" />
    </div>
  {/if}
  {#if lost.length > 0}
    <div
      class="cream-card"
      role="img"
      aria-label={t('jelly-own-lost', { name: scene.nameOf(thief), card: lostNames })}
      data-lost
    >
      <Portrait player={sitting.snapshot.players[thief]} figure={DIVER} size="1.5em" />
      <Sprite name="jelly/effect-steal" size="1.5em" />
      {#each lost as card, at (at)}<Sprite name={cardSprite(card, view.cards)} size="1.6em" />{/each}
    </div>
  {/if}
</div>

<style>
  .notice {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    justify-content: center;
    gap: var(--gap-small);
    height: var(--notice-height);
    font-size: calc(var(--notice-height) * 0.52);
  }

  .cream-card {
    display: flex;
    align-items: center;
    gap: 0.1em;
    min-width: 0;
    padding: 0 0.4em;
    overflow: hidden;
    animation: pop-up var(--time-slow) var(--bounce);
  }

  b {
    font-weight: 900;
  }
</style>
