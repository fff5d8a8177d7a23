<!-- @component The jellyfish being thrown at, and the net that catches it, misses it or tears. -->
<script lang="ts">
  import { hand } from '$shared/hand';
  import { SizeTag } from '$shared/pieces';
  import { Sprite } from '$shared/ui';
  import type { Attempt } from '../show/attempt';
  import { colourOf, jellySprite, sizeOf, upTo } from '../cards';

  let { attempt }: { attempt: Attempt } = $props();

  const STARS = 6;
  const { jellyfish, needs, result, isTorn, isGone } = $derived(attempt);
</script>

<div
  class={['quarry centred-column', result, { torn: isTorn, gone: isGone, shrunk: needs < sizeOf(jellyfish) }]}
>
  <div class="body" data-spot="quarry">
    <span class="jellyfish"><Sprite name={jellySprite(jellyfish) + (result ? '-joy' : '-surprise')} /></span>
    <span
      class="net"
      style:transform={hand.wanted
        ? `translate(${hand.progress * 45 - 15}%, ${hand.progress * -25}%) rotate(${hand.progress * 30}deg) scale(1.25)`
        : undefined}
    >
      <Sprite name={isTorn ? 'jelly/net-torn' : 'jelly/net'} />
    </span>
    {#if result === 'hit'}
      {#each upTo(STARS) as star (star)}
        <span class="star" style:--turn="{(star * 360) / STARS + 30}deg"><Sprite name="common/star" /></span>
      {/each}
    {/if}
  </div>
  <SizeTag colour={colourOf(jellyfish)} size={needs} />
</div>

<style>
  .quarry {
    font-size: calc(var(--bar) * 0.75);
  }

  .body {
    position: relative;
    width: var(--quarry);
    height: calc(var(--quarry) * 1.15);
  }

  .jellyfish,
  .net,
  .star {
    position: absolute;
    transition:
      transform var(--time-slow) var(--bounce),
      opacity var(--time);
  }

  .jellyfish {
    inset: 0;
  }

  .shrunk .jellyfish {
    inset: 22% 12% 8% 18%;
  }

  .net {
    bottom: -8%;
    left: -8%;
    width: 62%;
    transform: scaleX(-1);
  }

  .hit .net {
    transform: translate(26%, -34%) scale(-1.5, 1.5) rotate(-14deg);
  }

  .hit .jellyfish {
    transform: translate(4%, -12%) scale(0.78);
  }

  .miss .jellyfish {
    transform: translate(8%, -12%) rotate(14deg) scale(0.85);
  }

  .torn .net {
    transform: translate(6%, -6%) scale(-1.4, 1.4) rotate(12deg);
  }

  .gone .jellyfish,
  .gone .net {
    opacity: 0;
    transition: none;
  }

  .star {
    top: 38%;
    left: 38%;
    width: 24%;
    opacity: 0;
    transform: rotate(var(--turn));
    animation: burst calc(1100ms * var(--pace)) ease-out;
  }

  @keyframes burst {
    0%,
    60% {
      opacity: 1;
    }

    to {
      transform: rotate(var(--turn)) translateY(-220%);
    }
  }
</style>
