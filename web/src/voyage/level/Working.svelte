<!-- @component Why a card is good or not: its dots against the size, the throws that tell most, or ten tries. -->
<script lang="ts">
  import { ChanceMeter } from '$shared/coach';
  import { Die } from '$shared/pieces';
  import { t, yesOrNo } from '$shared/text';
  import Try from '../../lab/parts/Try.svelte';
  import type { Card } from '../requests';

  let { card, isWeighed }: { card: Card; isWeighed: boolean } = $props();

  const { cast, colour, thrown, telling } = $derived(card);
  const counted = $derived(thrown.hit ? thrown.counted.map((place) => thrown.dice[place]) : thrown.dice);
  const total = $derived(counted.reduce((sum, face) => sum + face, 0));
  /** For each dot, the place of its die among those that count. */
  const dots = $derived(counted.flatMap((face, place) => Array<number>(face).fill(place)));
</script>

{#if card.is_thrown}
  <span class="sum" role="img" aria-label={t('voyage-sum', { total, size: cast.size })}>
    <span class="hollows">
      {#each { length: Math.max(total, cast.size) }, dot (dot)}
        <span class={{ full: dot < total, other: dots[dot] % 2, spilt: dot >= cast.size }}></span>
      {/each}
    </span>
    <strong>{counted.length > 1 ? `${counted.join('+')} = ${total}` : total}</strong>
  </span>
{:else if isWeighed}
  <span class="meter"><ChanceMeter forecast={card.chance} prize="jelly/head-{colour}" words={false} /></span>
{:else}
  <span class={['throws', { sides: cast.dice === 1 }]} style:--dice={cast.dice}>
    {#each telling as { dice, hit }, at (at)}
      <span class="throw" role="img" aria-label={t('voyage-throw', { dice, hit: yesOrNo(hit) })}>
        <Try {colour} {hit} />
        {#each dice as face, place (place)}<Die {face} />{/each}
      </span>
    {/each}
  </span>
{/if}

<style>
  .sum,
  .meter,
  .throws {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 100%;
  }

  .sum {
    --dot: min(14cqw, 15cqh);
    gap: 4cqh;
    font-size: min(13cqw, 24cqh);
    line-height: 1;
    white-space: nowrap;
  }

  .hollows {
    display: grid;
    grid-template-columns: repeat(5, var(--dot));
    grid-auto-rows: var(--dot);
    gap: calc(var(--dot) * 0.1);
  }

  .hollows span {
    border: 2px solid var(--ink-soft);
    border-radius: 50%;
  }

  .hollows .full {
    border-color: var(--ink);
    background: var(--seat-teal);
  }

  .hollows .other {
    background: var(--seat-violet);
  }

  .hollows .spilt {
    border-color: transparent;
    transform: scale(0.6);
  }

  .meter {
    font-size: min(14cqw, 26cqh);
  }

  .throws {
    --die: min(88cqw / (var(--dice) + 1.3), 36cqh);
    --jar: calc(var(--die) * 1.1);
    gap: 3cqh;
  }

  .throw {
    display: flex;
    flex-direction: row-reverse;
    align-items: center;
    gap: 1px;
  }

  .sides {
    --die: min(14.5cqw, 36cqh);
    --jar: var(--die);
    flex-direction: row;
    gap: 1.5cqw;
  }

  .sides .throw {
    flex-direction: column;
  }

  @container (max-aspect-ratio: 7 / 4) {
    .sides {
      --die: min(26cqw, 21cqh);
      display: grid;
      grid-template-columns: repeat(3, auto);
      place-content: center;
      gap: 2cqh 5cqw;
    }
  }
</style>
