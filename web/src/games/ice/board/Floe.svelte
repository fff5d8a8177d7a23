<!-- @component One floe. Melted, it keeps its outline as flat water with foam. -->
<script lang="ts">
  import { sprite } from '$shared/art.svelte';
  import type { FloeShape } from '../floes';
  import Sheet from './Sheet.svelte';

  let { shape, isMelted = false }: { shape: FloeShape; isMelted?: boolean } = $props();

  const { box, edge, snow, glints, rim, anchor } = $derived(shape);
</script>

<div class={['pool', { gone: !isMelted }]}>
  <Sheet {box}>
    <path class="foam" d={edge} />
    {#each rim as { x, y }, at (at)}
      <image href={sprite('ice/slush')} x={x - 15} y={y - 15} width="30" height="30" />
    {/each}
  </Sheet>
</div>
<div
  class={['floe', { gone: isMelted }]}
  style:transform-origin="{anchor.x}px {anchor.y}px"
  data-floe={shape.letter}
  data-melted={isMelted || undefined}
>
  <Sheet {box}>
    <path class="shadow" d={edge} transform="translate(2 13)" />
    <path class="outline" d={edge} transform="translate(0 9)" />
    <path class="outline" d={edge} transform="translate(0 4.5)" />
    <path class="outline" d={edge} />
    <path class="keel" d={edge} transform="translate(0 9)" />
    <path class="side" d={edge} transform="translate(0 5)" />
    <path class="top" d={edge} />
    <path class="snow" d={snow} transform="translate(-1.5 -2.5)" />
    {#each glints as { x, y }, at (at)}
      <path class="glint" d="M{x - 7} {y + 2}h.1m7-5h.1m6 7h.1" />
    {/each}
  </Sheet>
</div>

<style>
  .pool,
  .floe {
    position: absolute;
    fill-rule: evenodd;
    transition-duration: calc(var(--time-slow) * 1.4);
    transition-property: opacity, transform, visibility;
  }

  .gone {
    visibility: hidden;
    opacity: 0;
  }

  .floe.gone {
    transform: translateY(14px) scale(0.8);
  }

  .foam {
    fill: var(--sea-shade);
    stroke: var(--white);
    stroke-width: 3;
    stroke-dasharray: 16 8 3 8;
  }

  .shadow {
    fill: #2272b2;
    stroke: #2272b2;
    stroke-width: 14;
  }

  .outline {
    fill: none;
    stroke: var(--ink);
    stroke-width: 5.5;
  }

  .keel {
    fill: var(--sea-shade);
  }

  .side {
    fill: var(--shallows);
  }

  .top {
    fill: #d9f0fb;
  }

  .snow {
    fill: var(--white);
    stroke: var(--white);
    stroke-width: 5;
  }

  .glint {
    stroke: #bce7f8;
    stroke-width: 4;
  }
</style>
