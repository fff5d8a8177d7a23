<!-- @component The water and all that is in it. It fills its parent. -->
<script lang="ts">
  import { spriteImage } from '$shared/art.svelte';
  import { pace } from '$shared/pace';
  import { play } from '$shared/sound';
  import { Sprite } from '$shared/ui';
  import type { Counts, Dweller, Kind } from '../kinds';
  import type { Arranging } from '../scenery/arranging.svelte';
  import Scenery from '../scenery/Scenery.svelte';
  import Tray from '../scenery/Tray.svelte';
  import { crowdOf } from './crowd';
  import Distance from './Distance.svelte';
  import EmptySign from './EmptySign.svelte';
  import Swimmers from './Swimmers.svelte';

  interface Props {
    counts: Counts;
    newcomers: readonly Kind[];
    pieces: string[];
    arranging: Arranging;
    ontouch: (kind: Dweller) => void;
  }

  let { counts, newcomers, pieces, arranging, ontouch }: Props = $props();

  const PIXELS_EACH = 9000;
  const SHAKE = {
    opacity: [0, 1, 1, 1, 1, 0],
    transform: [30, -25, 0, -25, 0, 30].map((turn) => `rotate(${turn}deg)`),
  };

  let width = $state(0);
  let height = $state(0);
  let swimmers = $state<Swimmers>();
  let scenery = $state<Scenery>();
  let shaker: HTMLElement;
  let pinchAt = $state(0.5);

  const size = $derived({ width, height });
  const crowd = $derived(crowdOf(counts, Math.round((width * height) / PIXELS_EACH)));

  export function feed(): void {
    pinchAt = 0.3 + Math.random() * 0.4;
    play('sprinkle');
    void pace.animate(shaker, SHAKE, 900);
    swimmers?.feed(pinchAt * width);
  }

  export const welcome = (piece: string): void => scenery?.welcome(piece);

  function tap(event: MouseEvent & { currentTarget: Element }): void {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    if (arranging.isOn) scenery?.putAt(event);
    else swimmers?.knock({ x: event.clientX - left, y: event.clientY - top });
  }
</script>

<div
  class="water layer"
  role="presentation"
  data-water
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--light={spriteImage('aquarium/light')}
  style:--reef={spriteImage('aquarium/reef')}
  style:--bed={spriteImage('aquarium/sand')}
  style:--waves={spriteImage('aquarium/waves')}
  onclick={tap}
></div>
<div class="contents layer">
  {#if width > 0 && height > 0}
    <!-- Above anything that moves, the scenery would be one more layer to draw in every frame. -->
    <Scenery {arranging} {pieces} {size} bind:this={scenery} />
    <Distance kinds={crowd.far} />
    <div class="contents layer" hidden={arranging.isOn}>
      <Swimmers kinds={crowd.near} {size} {newcomers} {ontouch} bind:this={swimmers} />
    </div>
  {/if}
  {#if arranging.isOn}
    <Tray {arranging} {pieces} />
  {:else if counts.size === 0}
    <EmptySign />
  {/if}
  <span bind:this={shaker} style:left="{pinchAt * 100}%"><Sprite name="aquarium/food" /></span>
</div>

<style>
  .water {
    background:
      var(--waves) top left / 64px 20px repeat-x,
      var(--bed) bottom center / auto 21% repeat-x,
      var(--light) top / 100% 90% no-repeat,
      var(--reef) center 62% / auto 56% repeat-x,
      linear-gradient(var(--shallows), var(--sea) 62%, var(--deep));
  }

  .contents {
    isolation: isolate;
    pointer-events: none;
  }

  span {
    position: absolute;
    top: calc(var(--target) * -0.8);
    width: calc(var(--target) * 1.5);
    height: calc(var(--target) * 1.5);
    opacity: 0;
  }
</style>
