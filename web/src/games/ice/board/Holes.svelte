<!-- @component Every hole, as a button that fills its hexagon. The arrow keys move between them. -->
<script lang="ts">
  import { sprite } from '$shared/art.svelte';
  import { isUsingKeys } from '$shared/input';
  import { pace } from '$shared/pace';
  import { nameOf } from '$shared/table';
  import { t } from '$shared/text';
  import { afterKey, HEXAGON, type Hole } from '../grid';
  import { standingOn } from '../offers';
  import type { Scene } from '../scene.svelte';
  import type { Turn } from '../turn.svelte';

  let { scene, turn }: { scene: Scene; turn: Turn } = $props();

  const { grid, camera } = $derived(scene);
  const { figures, melted } = $derived(scene.view);
  const isPlayed = $derived(scene.sitting.mode === 'play' && !camera.isAfar);
  const suggested = $derived(turn.suggestedHole);
  const pointedAt = $derived(suggested && !camera.isMap && camera.shows(suggested) ? suggested : null);
  /** The one hole that Tab stops at. */
  const entry = $derived(scene.focused ?? suggested ?? standingOn(turn.choices) ?? grid.holes[0]);

  /** It takes plain values, so that a move makes anew only the labels that it changes. */
  function labelOf(
    { name, floe }: Hole,
    look: string,
    isMelted: boolean,
    seat: number,
    verb?: string,
  ): string {
    const parts = [
      t(`ice-hole-${look}`, { hole: name, floe }),
      isMelted && t('ice-hole-on-melted'),
      seat >= 0 && t('ice-hole-taken', { name: nameOf(scene.sitting.snapshot.players[seat]) }),
      verb && t(`ice-offer-${verb}`),
    ];
    return parts.filter(Boolean).join(' ');
  }

  /** The hole gives at once, since the answer to a move may be a moment in coming. */
  function onclick(hole: Hole): void {
    void pace.animate(
      scene.spot(`hole ${hole.name}`)?.firstElementChild,
      { transform: ['none', 'scale(0.8)', 'none'] },
      240,
    );
    turn.tap(hole);
  }

  function onkeydown(event: KeyboardEvent, from: Hole): void {
    const to = afterKey(grid, from, event.key);
    if (!to || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    scene.spot(`hole ${to.name}`)?.focus({ preventScroll: true });
  }

  function onfocus(hole: Hole): void {
    scene.focused = hole;
    // Under a finger the board must hold still until the tap is over.
    if (isUsingKeys()) camera.reveal(hole);
  }
</script>

<div
  class="holes"
  role="group"
  aria-label={t('ice-board')}
  inert={camera.isMap}
  style:--width="{HEXAGON.width}px"
  style:--height="{HEXAGON.height}px"
>
  {#each grid.holes as hole (hole.name)}
    {const look = $derived(scene.looks.get(hole.name) ?? 'closed')}
    {const verb = $derived(turn.offers.get(hole.name)?.verb)}
    {const isMelted = $derived(melted.includes(hole.floe))}
    {const seat = $derived(figures.indexOf(hole.name))}
    {const label = $derived(labelOf(hole, look, isMelted, seat, verb))}
    <svelte:element
      this={isPlayed ? 'button' : 'span'}
      role={isPlayed ? undefined : 'img'}
      class={['hole holder', { sunk: look === 'closed' && isMelted }]}
      style:left="{hole.x}px"
      style:top="{hole.y}px"
      aria-label={label}
      tabindex={isPlayed ? (hole === entry ? 0 : -1) : undefined}
      data-hole={hole.name}
      data-look={look}
      data-lit={verb}
      data-suggested={hole === pointedAt || undefined}
      onclick={() => onclick(hole)}
      onkeydown={(event: KeyboardEvent) => onkeydown(event, hole)}
      onfocus={() => onfocus(hole)}
      onblur={() => (scene.focused = null)}
      data-spot="hole {hole.name}"
    >
      <img src={sprite(`ice/hole-${look}`)} alt="" draggable="false" />
    </svelte:element>
  {/each}
</div>

<style>
  .holes,
  .hole {
    position: absolute;
  }

  .hole {
    width: var(--width);
    height: var(--height);
    margin: calc(var(--height) / -2) calc(var(--width) / -2);
    cursor: default;
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  }

  .hole[data-lit] {
    cursor: pointer;
  }

  img {
    width: 73px;
    height: 73px;
    pointer-events: none;
  }

  .sunk img {
    opacity: 0.5;
  }

  /* The hexagon would cut off the usual ring. */
  .hole:focus {
    outline: none;
    box-shadow: none;
  }
</style>
