<!-- @component Those of her catches that have no room near the glass, passing far behind in shoals. -->
<script lang="ts">
  import { Sprite } from '$shared/ui';
  import type { Kind } from '../kinds';
  import { isStill } from '../stillness';

  let { kinds }: { kinds: Kind[] } = $props();

  const IN_A_SHOAL = 18;
  /** A sunflower's seeds lie evenly, however many they are. */
  const SEED_ANGLE = 2.4;

  const shoals = $derived.by(() => {
    const sorted = [...kinds].sort();
    const length = Math.ceil(sorted.length / IN_A_SHOAL);
    return Array.from({ length }, (_, at) => sorted.slice(at * IN_A_SHOAL, (at + 1) * IN_A_SHOAL));
  });
</script>

{#each shoals as shoal, lane (lane)}
  <div class={['shoal', { passing: !isStill(), back: lane % 2 }]} style:--lane={lane}>
    {#each shoal as kind, at (at)}
      {const reach = $derived(44 * Math.sqrt((at + 0.5) / IN_A_SHOAL))}
      <span
        data-far={kind}
        style:left="{44 + reach * Math.cos(at * SEED_ANGLE)}%"
        style:top="{38 + reach * Math.sin(at * SEED_ANGLE)}%"
      >
        <Sprite name="aquarium/{kind}" />
      </span>
    {/each}
  </div>
{/each}

<style>
  .shoal {
    --way: 1;
    position: absolute;
    top: calc(3% + var(--lane) * 13%);
    left: calc(50% - 21vmin);
    width: 42vmin;
    height: 20vmin;
    opacity: 0.2;
    transform: scaleX(var(--way)) translateX(-26vw);
  }

  .back {
    --way: -1;
  }

  .passing {
    animation: pass calc(70s + var(--lane) * 13s) calc(-18s - var(--lane) * 14s) linear infinite;
  }

  span {
    position: absolute;
    width: 5vmin;
    height: 5vmin;
    filter: brightness(0) invert(1);
  }

  @keyframes pass {
    from {
      transform: scaleX(var(--way)) translateX(calc(-50vw - 50%));
    }

    to {
      transform: scaleX(var(--way)) translateX(calc(50vw + 50%));
    }
  }
</style>
