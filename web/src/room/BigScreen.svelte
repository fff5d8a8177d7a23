<!-- @component `#/tv/CODE`: a television or projector. It holds no seat, whatever this browser has saved. -->
<script lang="ts">
  import { invitedBy } from '$shared/invitation';
  import Room from './Room.svelte';

  let { path }: { path: readonly string[] } = $props();

  const code = $derived(invitedBy(path).code);
</script>

{#key code}<Room {code} mode="screen" />{/key}
