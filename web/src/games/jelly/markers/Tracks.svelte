<!-- @component Both tracks, with the markers of one seat and the badges of the rest. -->
<script lang="ts">
  import type { Player } from '$shared/api';
  import { nameOf } from '$shared/table';
  import Track from './Track.svelte';
  import { allowedAt, allowedText, tracksOf } from '../tracks';
  import type { View } from '../types';

  interface Props {
    view: View;
    players: readonly Player[];
    seat: number;
    /** How many of the cards that the play marker allows are gone. */
    used?: number;
  }

  let { view, players, seat, used = 0 }: Props = $props();

  const tracks = $derived(tracksOf(view, seat));
  const allowed = $derived(allowedAt(view, seat, view.divers[seat]!));
</script>

<div class="tracks" role="img" aria-label={allowedText(view, nameOf(players[seat]), allowed)}>
  {#each ['draw', 'play'] as const as name (name)}
    {const markers = $derived(view.divers.map((one, at) => ({ colour: players[at]!.colour, at: one[name] })))}
    {#key seat}
      <Track
        {name}
        values={tracks[name]}
        {...markers[seat]!}
        used={name === 'play' ? used : 0}
        others={markers.filter((_, at) => at !== seat)}
        room={Math.max(view.draw_track.length, view.play_track.length)}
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
