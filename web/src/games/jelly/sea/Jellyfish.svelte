<!-- @component One jellyfish in the water, drawn larger the greater its size. -->
<script lang="ts">
  import { Sprite } from '$shared/ui';
  import { jellySprite, sizeOf } from '../cards';
  import SizeTag from './SizeTag.svelte';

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

<span class={['jellyfish', { aimed: isAimedAt }]} style:--side="{side}px">
  <span class="halo"></span>
  <span class="room" data-spot="jellyfish {place}">
    <span class={['body', { bobs }]} style:height="{growth * 94}%" style:animation-delay="{-place * 0.7}s">
      <Sprite name={jellySprite(jellyfish) + (isAimedAt ? '-surprise' : '')} />
    </span>
  </span>
  <SizeTag {jellyfish} dots={side >= ROOM_FOR_DOTS} />
</span>

<style>
  .jellyfish {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    align-items: center;
    width: var(--side);
    font-size: max(calc(var(--side) * 0.185), 14px);
  }

  .room {
    display: flex;
    align-items: end;
    width: 100%;
    height: calc(var(--side) * 1.29 - 1.5em);
  }

  .body {
    width: 100%;
  }

  .bobs {
    animation: bob 2.6s ease-in-out infinite alternate;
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

  :global(.lit) > .jellyfish .halo,
  .aimed .halo {
    opacity: 1;
  }

  .jellyfish.aimed .halo {
    border-color: var(--white);
    background: rgb(255 255 255 / 80%);
    box-shadow: 0 0 0 0.3em rgb(255 255 255 / 45%);
  }

  @keyframes bob {
    to {
      transform: translateY(-5%) rotate(2deg);
    }
  }
</style>
