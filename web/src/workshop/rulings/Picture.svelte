<!-- @component The picture of one reading. It only repeats the words. -->
<script lang="ts">
  import { sprite } from '$shared/art.svelte';
  import type { Collage } from '$shared/editor/collage';

  let { collage }: { collage: Collage } = $props();
</script>

<svg viewBox="0 0 150 100" aria-hidden="true">
  {#each collage as piece, at (at)}
    {#if piece.kind === 'sprite'}
      {const { name, x, y, size, isFaint } = $derived(piece)}
      <image
        href={sprite(name)}
        x={x - size / 2}
        y={y - size / 2}
        width={size}
        height={size}
        opacity={isFaint ? 0.35 : 1}
      />
    {:else if piece.kind === 'number'}
      <circle cx={piece.x} cy={piece.y} r="11" />
      <text x={piece.x} y={piece.y + 5.5}>{piece.value}</text>
    {:else if piece.kind === 'plate'}
      <rect x={piece.x} y={piece.y} width={piece.width} height={piece.height} rx="11" />
    {:else}
      <path d={piece.path} />
    {/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border: 2px solid var(--ink);
    border-radius: calc(var(--radius-small) - 4px);
    background: linear-gradient(var(--shallows), var(--sea));
  }

  circle {
    fill: var(--white);
    stroke: var(--ink);
    stroke-width: 2;
  }

  text {
    fill: var(--ink);
    font-size: 16px;
    font-weight: 900;
    text-anchor: middle;
  }

  rect {
    fill: var(--cream);
  }

  path {
    fill: none;
    stroke: var(--seat-red);
    stroke-width: 5;
    stroke-linecap: round;
    stroke-dasharray: 0.1 9;
  }
</style>
