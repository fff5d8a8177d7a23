<!-- @component What is laid ready: the nets for a cast and its extra dice, the card to pass, or how many cards to take. -->
<script lang="ts">
  import { roving } from '$shared/input/roving';
  import { Avatar } from '$shared/table';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import Card from './Card.svelte';
  import { diceFor, MOST_DICE } from '../boosts';
  import { CARD_BACK, cardName, colourOf, DIVER, lookOf, netSprite, upTo } from '../cards';
  import { diceOf } from '../turn/casts';
  import type { Lights } from '../turn/lights';
  import Tappable from '../Tappable.svelte';
  import type { Turn } from '../turn/turn.svelte';

  let { turn, lights }: { turn: Turn; lights: Lights } = $props();

  const { step, picked, view, sitting } = $derived(turn);
  const fewer = $derived(step.is === 'drawing' ? turn.offered.slice(0, -1) : []);
  const slots = $derived.by(() => {
    if (step.is !== 'aiming') return step.is === 'passing' ? 1 : 0;
    const most = Math.max(
      0,
      ...turn.casts.filter(({ jellyfish }) => jellyfish === step.jellyfish).map(diceOf),
    );
    // A net that would bring no further die gets no place until she picks it.
    return Math.max(picked.length, Math.min(most, MOST_DICE - view.extra_dice), 1);
  });
  const extraDice = $derived(step.is === 'aiming' ? diceFor(slots, view) - slots : 0);
</script>

<div class="room holder">
  <div
    class="tray"
    role="group"
    aria-label={t('jelly-tray')}
    style:--cells={step.is === 'passing' ? 3 : slots + extraDice + fewer.length}
    {@attach roving}
  >
    {#each upTo(slots) as at (at)}
      {const card = $derived(picked[at])}
      <div class="cell holder">
        {#if card}
          <Tappable
            tap="picked {at}"
            {lights}
            label={t('jelly-take-back', { card: cardName(card, view.cards) })}
            onclick={sitting.mode === 'play' ? () => turn.takeBack(card) : undefined}
          >
            <Card {...lookOf(card, view.cards)} spot="picked {at}" />
            {#if step.is === 'aiming'}<span class="die"><Sprite name="common/die-unthrown" /></span>{/if}
          </Tappable>
        {:else}
          <Card face={step.is === 'aiming' ? netSprite(colourOf(step.jellyfish)) : CARD_BACK} count={0} />
        {/if}
      </div>
    {/each}
    {#each upTo(extraDice) as die (die)}
      <div class="cell holder" data-extra-die>
        <Sprite name="jelly/effect-dice" size="var(--card)" label={t('jelly-own-extra-die')} />
      </div>
    {/each}
    {#if step.is === 'passing'}
      <div class="cell arrow holder"><Sprite name="common/icon-next" size="60%" /></div>
      <div class="cell holder">
        <Avatar
          {sitting}
          seat={(view.seat + 1) % view.divers.length}
          figure={DIVER}
          mood={step.card ? 'joy' : 'calm'}
        />
      </div>
    {/if}
    {#each fewer as move, count (move)}
      <div class="cell holder">
        <Tappable
          tap="move {move}"
          {lights}
          label={t('jelly-take', { count })}
          onclick={() => turn.make(move)}
        >
          <Card face={CARD_BACK} {count} isPile />
          {#if count === 0}<b>0</b>{/if}
        </Tappable>
      </div>
    {/each}
  </div>
</div>

<style>
  .room {
    height: 100%;
    container-type: size;
  }

  .tray {
    --cell: min(100cqw / var(--cells), max(74cqh, 46px));
    --card: min(var(--cell) * 0.84, 60cqh);
    --outline-colour: var(--ink-soft);
    display: flex;
    justify-content: center;
    min-width: min(100cqw, var(--cell) * (var(--cells) + 0.6));
    height: 100cqh;
    border-radius: var(--radius-small);
    background: var(--ice);
    box-shadow: 0 0 0 var(--line) var(--ink);
  }

  .cell {
    --from: translateY(45%) scale(0.7);
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: var(--cell);
  }

  .cell :global(.card:not(.empty)) {
    animation: appear-from var(--time) var(--bounce);
  }

  .die {
    position: absolute;
    right: 0;
    bottom: 3%;
    width: calc(var(--card) * 0.62);
    animation: appear-from var(--time-slow) var(--bounce);
  }

  b {
    position: absolute;
    font-size: calc(var(--card) * 0.6);
  }
</style>
