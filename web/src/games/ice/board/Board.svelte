<!-- @component The window on the board, and its layers from the water up. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { distance, middleOf } from '$shared/geometry';
  import { hand } from '$shared/hand';
  import { isUsingKeys } from '$shared/input';
  import { dragging } from '$shared/input/dragging';
  import { best } from '$shared/numbers';
  import { Sprite } from '$shared/ui';
  import { holesOf, standingOn } from '../offers';
  import type { Scene } from '../scene.svelte';
  import type { Turn } from '../turn.svelte';
  import Figure from './Figure.svelte';
  import Floe from './Floe.svelte';
  import FocusRing from './FocusRing.svelte';
  import Holes from './Holes.svelte';
  import Lights from './Lights.svelte';
  import MapCover from './MapCover.svelte';
  import Marks from './Marks.svelte';
  import Pointing from './Pointing.svelte';
  import Rod from './Rod.svelte';
  import Unveiled from './Unveiled.svelte';
  import Water from './Water.svelte';
  import Workings from './Workings.svelte';

  let { scene, turn }: { scene: Scene; turn: Turn } = $props();

  const { camera, view } = $derived(scene);
  const { x, y, scale } = $derived(camera.frame);
  const snapshot = $derived(scene.sitting.snapshot);
  const hinted = $derived(turn.hint.at(-1));
  const pointed = $derived(turn.isGuided && turn.suggestedHole ? turn.choices.moves : turn.hint);
  /** A line along each side of the window that cuts the board. */
  const cuts = $derived.by(() => {
    const [{ seen }, { box }] = [camera, scene.grid];
    const [above, before] = [seen.y - box.y, seen.x - box.x];
    const hidden = [above, box.width - seen.width - before, box.height - seen.height - above, before];
    return hidden.map((length) => (length > 8 ? 'var(--line)' : '0')).join(' ');
  });
  let isDragged = $state(false);
  /** The first framing is no journey. */
  let hasSettled = $state(false);

  /** Nothing needs a zoomed board to slide under a finger, since the map reaches everywhere, but children try. */
  const slide = dragging({
    isOn: () => !hand.wanted && camera.isZoomed,
    move(from, to) {
      isDragged = true;
      camera.slide({ x: (from.x - to.x) / scale, y: (from.y - to.y) / scale });
    },
    end: () => (isDragged = false),
  });

  $effect(() => {
    const timer = setTimeout(() => (hasSettled = true), 200);
    return () => clearTimeout(timer);
  });

  // Each new choice starts from the figure, with the suggested hole in sight, or else the nearest that is lit.
  $effect(() => {
    void [snapshot, hinted, camera.width, camera.height];
    untrack(() => {
      const { choices, advice } = turn;
      const [advised] = holesOf(scene.grid, advice ?? '');
      const start = standingOn(choices) ?? advised ?? middleOf(scene.grid.box);
      const lit = choices.moves.flatMap((move) => holesOf(scene.grid, move));
      const target = advised ?? best(lit, (hole) => -distance(hole, start));
      if (choices.moves.length > 0) camera.wantsWhole = false;
      camera.centreOn(start);
      if (target) camera.reveal(target);
      if (scene.focused && isUsingKeys()) camera.reveal(scene.focused);
    });
  });
</script>

<div
  class={['window', { clipped: camera.canZoom, zoomed: camera.isZoomed }]}
  data-board={camera.isMap ? 'map' : camera.isZoomed ? 'zoomed' : 'whole'}
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  data-spot="window"
  {@attach slide}
>
  <div
    class={['world', { gliding: hasSettled && !isDragged }]}
    style:transform="translate({x}px, {y}px) scale({scale})"
  >
    <div class="ice"><Water box={scene.grid.box} /></div>
    {#if scene.unveiled}<Unveiled fish={scene.unveiled} holes={scene.grid.named} />{/if}
    <div class={['lid', { lifted: scene.unveiled }]}>
      <div class="ice">
        {#each scene.floes as shape (shape.letter)}
          <Floe {shape} isMelted={view.melted.includes(shape.letter)} />
        {/each}
      </div>
      <Lights {scene} offers={turn.offers} />
      <Holes {scene} {turn} />
      <div class="over">
        {#if pointed.length > 0}<Pointing {scene} moves={pointed} />{/if}
        {#if scene.crack}
          {const { hole, blows } = $derived(scene.crack)}
          {#key blows}
            <span class="crack" data-blows={blows} style:left="{hole.x}px" style:top="{hole.y}px">
              <Sprite name="ice/hole-cracked" size={62 + 18 * blows} />
            </span>
          {/key}
        {/if}
        <Marks {scene} {turn} />
        {#each view.figures as hole, seat (seat)}
          <Figure {scene} {seat} hole={scene.grid.named[hole]} />
        {/each}
        {#if scene.sitting.puzzle}<Workings {scene} options={scene.sitting.puzzle} />{/if}
        {#if scene.rod}<Rod {...scene.rod} />{/if}
        {#if scene.focused}<FocusRing hole={scene.focused} />{/if}
        <div class="props" data-spot="props"></div>
      </div>
    </div>
  </div>
  {#if camera.isMap}
    <MapCover {scene} {turn} />
  {:else if camera.isZoomed}
    <div class="sill layer" style:border-width={cuts}></div>
  {/if}
</div>

<style>
  .window {
    position: relative;
    height: 100%;
  }

  /* Not `hidden`, which the browser would scroll to a focused hole behind the camera's back. */
  .clipped {
    overflow: clip;
  }

  .window.zoomed,
  .window.zoomed :global(*) {
    touch-action: none;
  }

  .world,
  .ice,
  .over,
  .props {
    position: absolute;
    top: 0;
    left: 0;
  }

  .world {
    transform-origin: 0 0;
  }

  .sill {
    border: solid var(--ink);
    pointer-events: none;
  }

  /* Here the sides are the screen's own. */
  @media (orientation: portrait) {
    .sill {
      border-inline-color: transparent;
    }
  }

  .gliding {
    transition: transform var(--time-slow) var(--ease);
  }

  .ice,
  .over {
    pointer-events: none;
  }

  /* A layer of its own, so that nothing that moves above it makes the floes be painted again. */
  .ice {
    will-change: opacity;
  }

  .props {
    z-index: 40;
  }

  .crack {
    --from: translate(-50%, -44%) scale(1.25);
    position: absolute;
    transform: translate(-50%, -50%);
    animation: move-from 0.2s ease-out;
  }

  .lifted {
    opacity: 0.14;
    transform: translate(0, -26px);
    transition:
      opacity calc(var(--pace) * 1s) ease-in,
      transform calc(var(--pace) * 1s) ease-in;
  }
</style>
