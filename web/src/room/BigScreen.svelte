<!-- @component `#/tv/CODE`: a television or projector. It holds no seat, whatever this browser has saved. -->
<script lang="ts">
  import Room from './Room.svelte';

  let { path }: { path: readonly string[] } = $props();

  const code = $derived(path[0] ?? '');
</script>

{#key code}<Room {code} mode="screen" />{/key}
