<!-- @component `#/rivals/GAME/EDITION`: a game's ladder. -->
<script lang="ts">
  import { preload } from '$shared/art.svelte';
  import { catalog } from '$shared/catalog';
  import AgeGate from '$shared/profiles/AgeGate.svelte';
  import ProfileGate from '$shared/profiles/ProfileGate.svelte';
  import { Awaited } from '$shared/ui';
  import { faceOf } from '../games';
  import LadderScreen from './LadderScreen.svelte';
  import { LADDERS } from './ladders';

  let { path }: { path: readonly string[] } = $props();

  void preload('rivals', 'aquarium', 'house', 'signs');
</script>

<Awaited answer={catalog()}>
  {#snippet children(offers)}
    {const offer = $derived(offers.find(({ game }) => game === path[0] && LADDERS[game]) ?? offers[0]!)}
    <ProfileGate>
      {#snippet children(profile)}
        <AgeGate {profile} guide="{faceOf(offer.game).guide}-joy">
          <LadderScreen {offer} {profile} wanted={path[1]} />
        </AgeGate>
      {/snippet}
    </ProfileGate>
  {/snippet}
</Awaited>
