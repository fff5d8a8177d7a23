<!-- @component Bubbles, hearts and sparkles, which rise for a moment and are gone. -->
<script lang="ts">
  import { Sprite } from '$shared/ui';
  import { isStill } from '../stillness';
  import type { Point } from './water';

  let { side }: { side: number } = $props();

  const LIFE_MS = 1500;
  const MOST = 40;

  let floaters = $state.raw<(Point & { name: string; fan: number })[]>([]);

  export function release(name: string, { x, y }: Point, count: number): void {
    const fresh = Array.from({ length: count }, (_, at) => ({ name, x, y, fan: at - (count - 1) / 2 }));
    floaters = [...floaters, ...fresh].slice(-MOST);
    setTimeout(() => (floaters = floaters.filter((floater) => !fresh.includes(floater))), LIFE_MS);
  }
</script>

{#each floaters as floater (floater)}
  <span
    class={{ rising: !isStill() }}
    style:left="{floater.x - side / 2}px"
    style:top="{floater.y - side / 2}px"
    style:--fan={floater.fan}
    style:--life="{LIFE_MS}ms"
  >
    <Sprite name="aquarium/{floater.name}" size={side} />
  </span>
{/each}

<style>
  span {
    position: absolute;
    z-index: 2;
    transform: translate(calc(var(--fan) * 90%), -80%);
  }

  .rising {
    animation: rise var(--life) ease-out both;
  }

  @keyframes rise {
    from {
      transform: translate(0, 0) scale(0.2);
    }

    65% {
      opacity: 1;
    }

    to {
      opacity: 0;
      transform: translate(calc(var(--fan) * 130%), calc(-330% + var(--fan) * var(--fan) * 50%)) scale(1.1);
    }
  }
</style>
