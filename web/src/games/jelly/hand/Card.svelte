<!-- @component A card, or a stack of cards alike with its count. With none left, only a trace. -->
<script lang="ts">
  import { sprite } from '$shared/art.svelte';
  import { CountTag } from '$shared/pieces';
  import { upTo } from '../cards';

  interface Props {
    face: string;
    /** Of a card of one's own. */
    name?: string;
    /** It has room for the whole of a long name. */
    isLarge?: boolean;
    count?: number;
    /** Shows the count even for one card or none, as a pile does. */
    isPile?: boolean;
    spot?: string;
  }

  let { face, name, isLarge = false, count = 1, isPile = false, spot }: Props = $props();

  const MOST_LAYERS = 3;
  const layers = $derived(Math.min(count, MOST_LAYERS));
</script>

<span class={['card', { empty: count === 0 }]} data-spot={spot}>
  {#each upTo(layers) as layer (layer)}
    <img class="layer" src={sprite(face)} alt="" draggable="false" style:--depth={layers - 1 - layer} />
  {/each}
  {#if count === 0 && !isPile}<img class="trace layer" src={sprite(face)} alt="" draggable="false" />{/if}
  {#if name && count > 0}
    <span class={['name', { whole: isLarge }]} data-name={name} style:--letters={[...name].length}></span>
  {/if}
  {#if count > (isPile ? 0 : 1)}
    <CountTag
      {count}
      size="max(var(--card) * 0.26, 12px)"
      inset={name ? 'auto -9% 20% auto' : 'auto -5% -2% auto'}
    />
  {/if}
</span>

<style>
  .card {
    position: relative;
    display: block;
    flex: none;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: calc(var(--card) * 0.15);
    transition: transform var(--time) var(--bounce);
  }

  .empty {
    border: 2px dashed var(--outline-colour, var(--wood-shade));
  }

  img {
    width: 100%;
    height: 100%;
    transform-origin: 50% 90%;
    transform: rotate(calc(var(--depth) * -4.5deg));
  }

  .name {
    position: absolute;
    inset: auto 5% 4.5%;
    display: flex;
    justify-content: center;
    font-size: clamp(9px, var(--card) * 1.25 / var(--letters), max(9px, var(--card) * 0.15));
    font-weight: 900;
    line-height: 1.15;
  }

  /* Part of the drawing, so that a button around the card has no words but its label. */
  .name::after {
    content: attr(data-name);
    min-width: 0;
    padding: 0 0.2em;
    overflow: hidden;
    border-radius: 0.4em;
    background: var(--cream);
    color: var(--ink);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .whole {
    inset: auto 8% 6%;
    font-size: clamp(var(--card) * 0.075, var(--card) * 1.2 / var(--letters), var(--card) * 0.15);
    line-height: 1.05;
  }

  .whole::after {
    max-height: 4.2em;
    white-space: normal;
  }

  .trace {
    opacity: 0.22;
  }

  :global(.lit) > .card {
    background: var(--sun);
    box-shadow:
      0 0 0 max(3px, calc(var(--card) * 0.06)) var(--sun),
      0 0 calc(var(--card) * 0.2) calc(var(--card) * 0.08) var(--sun-shade);
    transform: translate(0, -4%);
  }
</style>
