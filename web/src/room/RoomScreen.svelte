<!-- @component `#/room/CODE`, or `#/room/CODE/TOKEN` for a seat that is moving to this device. -->
<script lang="ts">
  import { invitedBy } from '$shared/invitation';
  import { goInstead } from '$shared/route.svelte';
  import { addToken } from '$shared/saves';
  import Room from './Room.svelte';

  let { path }: { path: readonly string[] } = $props();

  const { code, token } = $derived(invitedBy(path));

  $effect(() => {
    if (!token) return;
    addToken(code.toUpperCase(), token);
    goInstead('room', code.toUpperCase());
  });
</script>

{#if !token}
  {#key code}<Room {code} mode="play" />{/key}
{/if}
