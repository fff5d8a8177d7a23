<!--
@component The viewer's cards, face up. For an onlooker, the backs of the cards of whoever is on turn.
Nothing here may fade or slide out: a face has to be gone in the frame in which the viewer changes.
-->
<script lang="ts">
  import { roving } from '$shared/input/roving';
  import { Avatar } from '$shared/table';
  import { t } from '$shared/text';
  import Card from './Card.svelte';
  import { CARD_BACK, cardName, DIVER, kindsIn, lookOf, ownCard, upTo } from '../cards';
  import { fitHand, smallestTarget } from '../fit';
  import { effectText } from '../own-cards';
  import type { Lights } from '../turn/lights';
  import { giftOf } from '../turn/prompts';
  import type { Scene } from '../show/scene.svelte';
  import Tappable from '../Tappable.svelte';

  interface Props {
    scene: Scene;
    lights: Lights;
    /** Cards that have been laid ready, and so are missing from their stacks. */
    picked: readonly string[];
    /** Her own cards show their backs too. */
    isPutAway: boolean;
    ontap?: (card: string) => void;
    /** It tells its width, by which the table knows how many rows to leave it. */
    width?: number;
  }

  let { scene, lights, picked, isPutAway, ontap, width = $bindable(0) }: Props = $props();

  const MOST_BACKS = 7;
  const SMALLEST_TARGET = 45;
  /** The share of its cell that a card fills, which leaves room for its light. */
  const FILL = 0.87;

  let height = $state(0);

  const { view, sitting } = $derived(scene);
  const kinds = $derived(isPutAway ? [] : kindsIn(view.hand));
  const backs = $derived(
    view.you === null || isPutAway ? Math.min(view.divers[view.seat]!.cards, MOST_BACKS) : 0,
  );
  const grid = $derived(fitHand(kinds.length || backs, { width, height }, smallestTarget()));
  const gift = $derived(giftOf(sitting.snapshot));
  const hasGift = $derived(sitting.snapshot.view.phase === 'draw' && view.seat === view.you);

  function labelOf(card: string, count: number, isGift: boolean): string {
    const held = t(isGift ? 'jelly-held-gift' : 'jelly-held', { card: cardName(card, view.cards), count });
    const own = ownCard(card, view.cards);
    return own ? `${held}. ${effectText(own.effect)}` : held;
  }
</script>

<div
  class="hand"
  role="group"
  aria-label={t('jelly-hand')}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--card="{grid.side * FILL}px"
  style:--cell="{Math.floor(Math.min(width / grid.columns, Math.max(grid.side * 1.08, SMALLEST_TARGET)))}px"
  style:--rows={grid.rows}
  {@attach roving}
>
  <span class="middle" data-spot="hand"></span>
  {#each kinds as card (card)}
    {const count = $derived(view.hand[card]! - picked.filter((one) => one === card).length)}
    {const giver = $derived(hasGift && gift?.card === card ? gift.from : null)}
    <div class={['cell', { gift: giver !== null }]}>
      <Tappable
        tap="card {card}"
        {lights}
        label={labelOf(card, count, giver !== null)}
        onclick={ontap && (() => ontap(card))}
      >
        <Card {...lookOf(card, view.cards)} {count} spot="card {card}" />
      </Tappable>
      {#if giver !== null}
        <span class="giver roundel" data-gift aria-hidden="true">
          <Avatar {sitting} seat={giver} figure={DIVER} mood="joy" />
        </span>
      {/if}
    </div>
  {/each}
  {#each upTo(backs) as back (back)}
    <div class="cell holder"><Card face={CARD_BACK} /></div>
  {/each}
</div>

<style>
  .hand {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    height: 100%;
  }

  .middle {
    position: absolute;
    inset: 8% 50%;
  }

  .cell {
    position: relative;
    width: var(--cell);
    height: calc(100% / var(--rows));
  }

  .gift {
    z-index: 1;
  }

  .gift :global(.card) {
    animation: unwrap calc(1500ms * var(--pace)) var(--ease);
  }

  .giver {
    --diameter: max(calc(var(--card) * 0.52), 26px);
    top: -6%;
    left: -6%;
    padding: 2px;
    pointer-events: none;
  }

  @keyframes unwrap {
    25%,
    70% {
      transform: translateY(-70%) scale(1.6) rotate(-4deg);
    }
  }
</style>
