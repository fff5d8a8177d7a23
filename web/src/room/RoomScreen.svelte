<!-- @component `#/room/CODE`, or `#/room/CODE/TOKEN` for a seat that is moving to this device. -->
<script lang="ts">
  import { invitedBy } from '$shared/invitation';
  import { goInstead } from '$shared/route.svelte';
  import { addToken } from '$shared/saves';
  import { introducedBy, visitor } from '../party/visitor';
  import Room from './Room.svelte';

  let { path }: { path: readonly string[] } = $props();

  const introduced = $derived(introducedBy(path));
  const { code, token } = $derived(invitedBy(introduced?.path ?? path));

  $effect(() => {
    if (introduced?.child) visitor.keep(introduced.child);
    if (token) addToken(code.toUpperCase(), token);
    if (token || introduced) goInstead('room', code.toUpperCase());
  });
</script>

{#if !token && !introduced}
  {#key code}<Room {code} mode="play" />{/key}
{/if}
