<!-- @component Those of her catches that have no room near the glass, passing far behind in shoals. -->
<script lang="ts">
  import { addressOf, drawingOf } from '$shared/art.svelte';
  import type { Kind } from '../kinds';
  import { isStill } from '../stillness';

  let { kinds }: { kinds: Kind[] } = $props();

  const IN_A_SHOAL = 12;
  /** A sunflower's seeds lie evenly, however many they are. */
  const SEED_ANGLE = 2.4;

  /** A CSS filter would do it, but at a cost in every frame. */
  const paleOf = (kind: Kind) =>
    addressOf(drawingOf(`aquarium/${kind}`)!.replace(/#[0-9A-F]{6}/g, '#FFFFFF'));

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
      <img
        src={paleOf(kind)}
        alt=""
        data-far={kind}
        style:left="{44 + reach * Math.cos(at * SEED_ANGLE)}%"
        style:top="{38 + reach * Math.sin(at * SEED_ANGLE)}%"
      />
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

  img {
    position: absolute;
    width: 5vmin;
    height: 5vmin;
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
