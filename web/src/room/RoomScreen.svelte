<!-- @component `#/room/CODE`, or `#/room/CODE/TOKEN` for a seat that is moving to this device. -->
<script lang="ts">
  import { goInstead } from '$shared/route.svelte';
  import { addToken } from '$shared/saves';
  import Room from './Room.svelte';

  let { path }: { path: readonly string[] } = $props();

  const [code = '', token] = $derived(path);

  $effect(() => {
    if (!token) return;
    if (/^[\w-]+$/.test(token)) addToken(code, token);
    goInstead('room', code);
  });
</script>

{#if !token}
  {#key code}<Room {code} mode="play" />{/key}
{/if}
