<!-- @component Everything under `#/voyage`: the map, `/STOP` for a level, and `/grown-ups/PROFILE`. -->
<script lang="ts">
  import { preload } from '$shared/art.svelte';
  import { findProfile } from '$shared/profiles';
  import AgeGate from '$shared/profiles/AgeGate.svelte';
  import ProfileGate from '$shared/profiles/ProfileGate.svelte';
  import { addRebuses } from '$shared/rebus/rebus';
  import { Awaited } from '$shared/ui';
  import VoyageMap from './map/VoyageMap.svelte';
  import GrownUps from './GrownUps.svelte';
  import Level from './level/Level.svelte';
  import rebuses from './rebus.ftl?raw';
  import { loadIslands } from './requests';

  let { path }: { path: readonly string[] } = $props();

  const place = $derived(path[0]?.toLowerCase());
  const named = $derived(place === 'grown-ups' ? findProfile(path[1]) : undefined);

  addRebuses(rebuses);
  const ready = Promise.all([loadIslands(), preload('voyage', 'lab', 'signs')]);
</script>

<Awaited answer={ready}>
  {#snippet children([islands])}
    {#if named}
      <GrownUps {islands} profile={named} backTo="family" />
    {:else}
      <ProfileGate>
        {#snippet children(profile)}
          {#if place === 'grown-ups'}
            <GrownUps {islands} {profile} backTo="voyage" />
          {:else if place}
            {#key place}<Level name={place} {profile} />{/key}
          {:else}
            <AgeGate {profile} guide="common/turtle-joy"><VoyageMap {islands} {profile} /></AgeGate>
          {/if}
        {/snippet}
      </ProfileGate>
    {/if}
  {/snippet}
</Awaited>
