<!-- @component One jellyfish of the shoal: drawn larger the greater its size, with a halo when it is lit. -->
<script lang="ts">
  import { Jellyfish } from '$shared/pieces';
  import { colourOf, sizeOf } from '../cards';

  interface Props {
    jellyfish: string;
    place: number;
    /** The width that it has, in pixels. */
    side: number;
    isAimedAt: boolean;
    bobs: boolean;
  }

  let { jellyfish, place, side, isAimedAt, bobs }: Props = $props();

  const FULL_GROWN = 10;
  const ROOM_FOR_DOTS = 70;

  const smallest = $derived(side < ROOM_FOR_DOTS ? 0.82 : 0.6);
  const growth = $derived(smallest + (1 - smallest) * Math.min(sizeOf(jellyfish) / FULL_GROWN, 1));
</script>

<span class={['swimmer', { aimed: isAimedAt }]} style:--jellyfish="{side}px">
  <span class="halo"></span>
  <Jellyfish
    colour={colourOf(jellyfish)}
    size={sizeOf(jellyfish)}
    fate={isAimedAt ? 'startled' : 'free'}
    growth={growth * 0.94}
    dots={side >= ROOM_FOR_DOTS}
    {bobs}
    {place}
  />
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
