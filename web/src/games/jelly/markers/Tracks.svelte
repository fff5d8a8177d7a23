<!-- @component Both tracks, with the markers of one seat and the badges of the rest. -->
<script lang="ts">
  import type { Player } from '$shared/api';
  import { nameOf } from '$shared/table';
  import { t } from '$shared/text';
  import Track from './Track.svelte';
  import type { View } from '../types';

  interface Props {
    scene: View;
    players: readonly Player[];
    seat: number;
    /** Cards played this turn. */
    used?: number;
    /** What her helping hand adds. */
    perk?: Record<string, number>;
  }

  let { scene, players, seat, used = 0, perk = {} }: Props = $props();

  const diver = $derived(scene.divers[seat]!);
  const valuesOf = (name: 'draw' | 'play') =>
    scene[`${name}_track`].map((value) => value + (perk[`${name}s`] ?? 0));
  const allowed = $derived({ draw: valuesOf('draw')[diver.draw], play: valuesOf('play')[diver.play] });
</script>

<div
  class="tracks"
  role="img"
  aria-label={t('jelly-told-markers', { name: nameOf(players[seat]), ...allowed })}
>
  {#each ['draw', 'play'] as const as name (name)}
    {const markers = $derived(
      scene.divers.map((one, at) => ({ colour: players[at]!.colour, at: one[name] })),
    )}
    {#key seat}
      <Track
        {name}
        values={valuesOf(name)}
        {...markers[seat]!}
        used={name === 'play' ? used : 0}
        others={markers.filter((_, at) => at !== seat)}
        room={Math.max(scene.draw_track.length, scene.play_track.length)}
      />
    {/key}
  {/each}
</div>

<style>
  .tracks {
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
    gap: 4%;
    width: 100%;
    height: 100%;
  }
</style>
