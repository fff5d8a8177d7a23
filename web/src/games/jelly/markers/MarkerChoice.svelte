<!-- @component The marker moves on offer, each as its tracks with an arrow to where the marker would go. -->
<script lang="ts">
  import type { Colour } from '$shared/api';
  import { roving } from '$shared/input/roving';
  import { t } from '$shared/text';
  import type { Lights } from '../turn/lights';
  import Tappable from '../Tappable.svelte';
  import Track from './Track.svelte';
  import { allowedAt, tracksOf } from '../tracks';
  import type { TrackName, View } from '../types';

  interface Props {
    view: View;
    colour: Colour;
    lights: Lights;
    onchoose?: (move: string) => void;
  }

  let { view, colour, lights, onchoose }: Props = $props();

  const now = $derived(view.divers[view.seat]!);
  const tracks = $derived(tracksOf(view, view.seat));
  const isLong = $derived(Math.max(tracks.draw.length, tracks.play.length) > 6);

  const choices = $derived(Object.entries(view.marker_choices).filter(([move]) => move !== 'stay'));
</script>

<div class={['choices', { long: isLong }]} role="group" aria-label={t('jelly-markers')} {@attach roving}>
  {#each choices as [move, after] (move)}
    {const names = $derived(
      (['draw', 'play'] as TrackName[]).filter((name) => move.endsWith(name) || after[name] !== now[name]),
    )}
    {const room = $derived(Math.max(...names.map((name) => tracks[name].length)))}
    {const id = $derived(move.replace(' ', '-'))}
    <div class="choice" style:--room={room} style:--tracks={names.length}>
      <Tappable
        tap="move {move}"
        {lights}
        label={t(`jelly-move-${id}`, allowedAt(view, view.seat, after))}
        onclick={onchoose && (() => onchoose(move))}
      >
        <span class="board">
          {#each names as name (name)}
            <Track {name} values={tracks[name]} {colour} at={now[name]} to={after[name]} {room} />
          {/each}
        </span>
      </Tappable>
    </div>
  {/each}
</div>

<style>
  .choices {
    position: absolute;
    inset: calc(var(--shoal-height) + var(--gap-small)) var(--gap-small) var(--gap-small);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: max(var(--gap), 12px);
  }

  .choice {
    --space: min(var(--target) * 1.25, 9vh, 8.4vw);
    width: calc(var(--space) * (var(--room) + 1.8));
    min-width: 0;
    max-width: 100%;
    height: calc(var(--space) * (0.7 + 1.2 * var(--tracks)));
    min-height: 0;
    max-height: 100%;
  }

  .board {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: calc(var(--space) * 0.16);
    width: 100%;
    height: 100%;
    padding: calc(var(--space) * 0.3) calc(var(--space) * 0.14) calc(var(--space) * 0.2);
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--ice);
  }

  :global(.lit) .board {
    background: var(--sun-glow);
    box-shadow: 0 0 0 4px var(--sun);
  }

  @media (orientation: portrait) {
    .long {
      flex-direction: column;
    }
  }
</style>
