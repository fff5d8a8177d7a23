<!-- @component Everything under `#/aquarium`. After `after/CODE`, Back leads to that game's ending. -->
<script lang="ts">
  import { NO_CONNECTION } from '$shared/api';
  import { drawingOf, preload } from '$shared/art.svelte';
  import ProfileGate from '$shared/profiles/ProfileGate.svelte';
  import { addRebuses } from '$shared/rebus/rebus';
  import { go } from '$shared/route.svelte';
  import { Trouble, Waiting } from '$shared/ui';
  import Album from './album/Album.svelte';
  import rebuses from './rebus.ftl?raw';
  import TankScreen from './tank/TankScreen.svelte';

  let { path }: { path: readonly string[] } = $props();

  const room = $derived(path[0] === 'after' ? path[1] : undefined);
  const home = $derived(room ? ['aquarium', 'after', room] : ['aquarium']);

  addRebuses(rebuses);
</script>

{#await preload('aquarium', 'signs')}
  <Waiting />
{:then}
  {#if drawingOf('aquarium/snail')}
    <ProfileGate>
      {#snippet children(profile)}
        {#if path.at(-1) === 'album'}
          <Album {profile} onback={() => go(...home)} />
        {:else}
          <TankScreen
            {profile}
            onback={() => (room ? go('room', room) : go())}
            onalbum={() => go(...home, 'album')}
          />
        {/if}
      {/snippet}
    </ProfileGate>
  {:else}
    <Trouble problem={NO_CONNECTION} />
  {/if}
{/await}
