<!-- @component One of the two dice. Without a face it is waiting to be thrown. -->
<script lang="ts">
  import { sprite } from '$shared/art.svelte';
  import { SYMBOLS } from './pictures';
  import type { Face } from './types';

  let { colour, face }: { colour: string; face: Face | null } = $props();

  /** For each number, its places on a grid of three by three. */
  const PATTERNS = ['', '4', '08', '048', '0268', '02468', '023568', '0234568', '01235678', '012345678'];

  const pips = $derived.by(() => {
    if (!face) return [];
    if (!face.symbol) {
      const places = [...PATTERNS[face.dots]].map(Number);
      return places.map((at) => ({ x: 27 + (at % 3) * 23, y: 24 + Math.floor(at / 3) * 22, r: 9 }));
    }
    const gap = Math.min(21, 78 / face.dots);
    return Array.from({ length: face.dots }, (_, at) => ({
      x: 50 + (at - (face.dots - 1) / 2) * gap,
      y: 74,
      r: gap * 0.38,
    }));
  });
</script>

<svg class={colour} viewBox="0 0 100 100" aria-hidden="true">
  <rect class="side" x="2" y="2" width="96" height="96" rx="20" />
  <rect class="top" x="2" y="2" width="96" height="86" rx="20" />
  <rect class="edge" x="2" y="2" width="96" height="96" rx="20" />
  {#if !face}
    <path class="swirl" d="M68 52A19 19 0 1 1 64 33M67 21V35H53" />
  {:else if face.symbol && face.dots > 0}
    <image href={sprite(SYMBOLS[face.symbol])} x="21" y="6" width="58" height="58" />
  {:else if face.symbol}
    <image href={sprite(SYMBOLS[face.symbol])} x="13" y="8" width="74" height="74" />
  {/if}
  {#each pips as { x, y, r }, at (at)}
    <circle cx={x} cy={y} {r} />
  {/each}
</svg>

<style>
  svg {
    --top: var(--white);
    --side: #c5d0e0;
    --pip: var(--ink);
    display: block;
    width: 100%;
    height: 100%;
  }

  .blue {
    --top: var(--sea);
    --side: var(--deep);
    --pip: var(--white);
  }

  .side {
    fill: var(--side);
  }

  .top {
    fill: var(--top);
  }

  .edge {
    fill: none;
    stroke: var(--ink);
    stroke-width: 4;
  }

  .swirl {
    fill: none;
    stroke: var(--pip);
    stroke-width: 8;
    stroke-linecap: round;
    stroke-linejoin: round;
    opacity: 0.3;
  }

  circle {
    fill: var(--pip);
  }
</style>
