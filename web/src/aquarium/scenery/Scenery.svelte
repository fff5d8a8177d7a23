<!-- @component The pieces on the sand, and those that hang. While she arranges them, each can be chosen, dragged and moved by keys. -->
<script lang="ts">
  import { dragging } from '$shared/input/dragging';
  import type { Spot } from '$shared/profiles/aquarium';
  import { pace } from '$shared/pace';
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import Puppet from '../Puppet.svelte';
  import { rigOf } from '../rig';
  import type { Point, Size } from '$shared/geometry';
  import type { Arranging } from './arranging.svelte';
  import { hangs, isGift } from './pieces';

  let { arranging, pieces, size }: { arranging: Arranging; pieces: string[]; size: Size } = $props();

  const KEYS: Record<string, Spot> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  /** The share of the height between the back of the sand and its front. */
  const DEPTH = 0.13;
  /** The same between the shortest string and the longest. */
  const STRING = 0.16;
  const GIFT_SCALE = 0.78;
  const ARRIVAL_MS = 1400;

  let sand: HTMLElement;

  const unit = $derived(Math.min(size.width / 620, size.height / 470));
  const unitOf = (piece: string) => unit * (isGift(piece) ? GIFT_SCALE : 1);
  const travel = (piece: string) => size.width - rigOf(piece).width * unitOf(piece);
  const reach = (piece: string) => size.height * (hangs(piece) ? STRING : DEPTH);

  /** A gift is small, so no larger piece may hide it. */
  function layerOf(piece: string, [, forward]: Spot): number {
    if (piece === arranging.chosen) return 202;
    return Math.round(hangs(piece) ? 100 - forward : forward) + (isGift(piece) ? 101 : 0);
  }

  /** It sails from the middle of the water to its place. */
  export function welcome(piece: string): void {
    const button = sand.querySelector<HTMLElement>(`[data-piece="${piece}"]`);
    if (!button) return;
    const x = (size.width - button.offsetWidth) / 2 - button.offsetLeft;
    const y = (size.height - button.offsetHeight) / 2 - button.offsetTop;
    void pace.animate(button, { transform: [`translate(${x}px, ${y}px) scale(2)`, 'none'] }, ARRIVAL_MS);
  }

  /** The piece in hand goes where she has tapped. */
  export function putAt({ clientX, clientY }: MouseEvent): void {
    const piece = arranging.chosen;
    if (!piece) return;
    const { left, top } = sand.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    const across = 0.5 + (x - size.width / 2) / travel(piece);
    const nearest = hangs(piece) ? (rigOf(piece).height * unitOf(piece)) / 2 : size.height - reach(piece);
    arranging.put([100 * across, (100 * (y - nearest)) / reach(piece)]);
    arranging.chosen = null;
  }

  function drag(piece: string, from: Point, to: Point): void {
    const [across, forward] = arranging.spotOf(piece)!;
    const [right, down] = [(to.x - from.x) / travel(piece), (to.y - from.y) / reach(piece)];
    arranging.drag(piece, [across + 100 * right, forward + 100 * down]);
  }

  function press(piece: string, event: KeyboardEvent): void {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    arranging.chosen = piece;
    arranging.step(...KEYS[event.key]);
  }

  /** With a piece in hand, a finger on any other means "put it here". A key always chooses. */
  function tap(piece: string, event: MouseEvent): void {
    if (arranging.chosen && arranging.chosen !== piece && event.detail > 0) return putAt(event);
    play('tap');
    arranging.chosen = arranging.chosen === piece ? null : piece;
  }
</script>

<div class="layer" bind:this={sand} inert={!arranging.isOn}>
  {#each pieces as piece (piece)}
    {const spot = $derived(arranging.spotOf(piece))}
    {#if spot}
      <button
        type="button"
        class={{ loose: arranging.isOn, hanging: hangs(piece) }}
        disabled={!arranging.isOn}
        aria-label={t(`aquarium-piece-${piece}`)}
        aria-pressed={arranging.chosen === piece}
        data-piece={piece}
        style:left="{(travel(piece) * spot[0]) / 100}px"
        style:top={hangs(piece) ? `${2 + STRING * spot[1]}%` : undefined}
        style:bottom={hangs(piece) ? undefined : `${DEPTH * (100 - spot[1])}%`}
        style:z-index={layerOf(piece, spot)}
        onclick={(event) => tap(piece, event)}
        onkeydown={(event) => press(piece, event)}
        {@attach dragging({ move: (from, to) => drag(piece, from, to), end: () => arranging.drop() })}
      >
        <Puppet name={piece} unit="{unitOf(piece)}px" />
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    isolation: isolate;
    overflow: hidden;
  }

  button {
    position: absolute;
    display: flex;
    align-items: end;
    min-width: var(--target-min);
    min-height: var(--target-min);
    border-radius: var(--radius);
  }

  .hanging {
    align-items: start;
    justify-content: center;
  }

  .hanging::after {
    content: '';
    position: absolute;
    bottom: 98%;
    left: calc(50% - 1px);
    height: 25vh;
    border-left: 2px solid rgb(255 255 255 / 70%);
  }

  /* Until she arranges them, they are painted once with the water, and cost a frame nothing. */
  .loose {
    will-change: transform;
    pointer-events: auto;
    touch-action: none;
    cursor: grab;
  }

  .loose::before {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px dashed rgb(255 255 255 / 70%);
    border-radius: inherit;
  }

  [aria-pressed='true']::before {
    border: var(--outline);
    background: rgb(255 255 255 / 45%);
  }
</style>
