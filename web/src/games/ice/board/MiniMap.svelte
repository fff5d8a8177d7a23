<!-- @component The whole board in small, with the part in sight framed. A tap shows it large, or zooms back in. -->
<script lang="ts">
  import { play } from '$shared/sound';
  import { seatColour } from '$shared/table';
  import { t } from '$shared/text';
  import type { Scene } from '../scene.svelte';
  import type { Turn } from '../turn.svelte';

  let { scene, turn }: { scene: Scene; turn: Turn } = $props();

  const { camera, grid, view } = $derived(scene);
  const { box } = $derived(grid);
  const isSuggested = $derived(turn.suggestedHole && camera.isZoomed && !camera.shows(turn.suggestedHole));
  const lights = $derived(
    [...turn.offers]
      .filter(([, { isAside }]) => !isAside)
      .map(([name]) => `M${grid.named[name].x} ${grid.named[name].y}h1`),
  );
</script>

<button
  type="button"
  class={['framed', { idle: camera.isAfar }]}
  aria-label={t('ice-map')}
  title={t('ice-map')}
  aria-pressed={camera.isMap}
  data-map
  data-suggested={isSuggested || undefined}
  onclick={() => {
    play('tap');
    camera.wantsWhole = !camera.wantsWhole;
  }}
>
  <svg viewBox="{box.x} {box.y} {box.width} {box.height}" aria-hidden="true">
    {#each scene.floes as { letter, edge } (letter)}
      <path class={['floe', { melted: view.melted.includes(letter) }]} d={edge} />
    {/each}
    <path class="lights" d={lights.join('')} />
    {#each view.figures as hole, seat (seat)}
      {const { x, y } = $derived(grid.named[hole])}
      <circle
        cx={x}
        cy={y}
        r={box.height / 11}
        style:fill={seatColour(scene.sitting.snapshot.players[seat].colour)}
      />
    {/each}
    <rect {...camera.seen} rx={box.height / 12} />
  </svg>
</button>

<style>
  button {
    width: calc(var(--target) * 1.6);
    min-width: var(--target-min);
    height: var(--target);
    padding: 2px;
    background: var(--deep);
  }

  /* It keeps its place, so that nothing beside it shifts. */
  .idle {
    visibility: hidden;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .floe {
    fill: var(--white);
    fill-rule: evenodd;
  }

  .melted {
    fill: var(--sea-shade);
  }

  .lights {
    stroke: var(--sun);
    stroke-width: 52;
    stroke-linecap: round;
  }

  rect {
    fill: none;
    stroke: var(--alarm);
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }
</style>
