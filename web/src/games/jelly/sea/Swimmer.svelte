<!-- @component One jellyfish of the shoal: drawn larger the greater its size, with a halo when it is lit. -->
<script lang="ts">
  import { Jellyfish } from '$shared/pieces';
  import { colourOf, sizeOf } from '../cards';

  interface Props {
    jellyfish: string;
    /** The size that it counts as. */
    needs: number;
    place: number;
    /** The width that it has, in pixels. */
    side: number;
    isAimedAt: boolean;
    bobs: boolean;
  }

  let { jellyfish, needs, place, side, isAimedAt, bobs }: Props = $props();

  const FULL_GROWN = 10;
  const ROOM_FOR_DOTS = 70;
  /** A size or two less would hardly show, so a shrunken one is drawn smaller still. */
  const SHRUNK = 0.72;

  const smallest = $derived(side < ROOM_FOR_DOTS ? 0.82 : 0.6);
  const isShrunk = $derived(needs < sizeOf(jellyfish));
  const growth = $derived(smallest + (1 - smallest) * Math.min(needs / FULL_GROWN, 1));
</script>

<span class={['swimmer', { aimed: isAimedAt }]} style:--jellyfish="{side}px">
  <span class="halo"></span>
  <Jellyfish
    colour={colourOf(jellyfish)}
    size={needs}
    fate={isAimedAt ? 'startled' : 'free'}
    growth={growth * (isShrunk ? SHRUNK : 0.94)}
    dots={side >= ROOM_FOR_DOTS}
    {bobs}
    {place}
  />
  {#if isShrunk}<s data-was={sizeOf(jellyfish)}></s>{/if}
</span>

<style>
  .swimmer {
    --jellyfish-text: 1em;
    --jellyfish-height: calc(var(--jellyfish) * 1.29 - 1.5em);
    position: relative;
    isolation: isolate;
    display: block;
    width: var(--jellyfish);
    font-size: max(calc(var(--jellyfish) * 0.185), 14px);
  }

  .swimmer :global(.body) {
    transition: height var(--time-slow) var(--bounce);
  }

  s {
    position: absolute;
    top: 30%;
    right: 6%;
    min-width: 1.4em;
    border-radius: var(--radius-round);
    background: var(--white);
    color: var(--ink-soft);
    font-size: 0.8em;
    line-height: 1.4;
    text-align: center;
    text-decoration: none;
  }

  s::before {
    content: attr(data-was);
  }

  s::after {
    content: '';
    position: absolute;
    inset: 46% 4% auto;
    border-top: 0.12em solid var(--alarm);
    transform: rotate(-35deg);
  }

  .halo {
    position: absolute;
    top: -1%;
    left: 0;
    z-index: -1;
    width: 100%;
    height: 90%;
    border: max(3px, 0.18em) solid var(--sun);
    border-radius: 50%;
    background: radial-gradient(rgb(255 255 255 / 75%) 30%, rgb(255 240 185 / 90%));
    opacity: 0;
    transition: opacity var(--time);
  }

  :global(.lit) > .swimmer .halo,
  .aimed .halo {
    opacity: 1;
  }

  .swimmer.aimed .halo {
    border-color: var(--white);
    background: rgb(255 255 255 / 80%);
    box-shadow: 0 0 0 0.3em rgb(255 255 255 / 45%);
  }
</style>
