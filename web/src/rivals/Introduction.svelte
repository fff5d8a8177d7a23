<!-- @component Before anybody has moved, the guide tells the rival's quirk. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { quirkPrompt, rivalAmong } from './ladders';

  let { sitting }: { sitting: LiveSitting } = $props();

  onMount(() => {
    const { game, players, view } = sitting.snapshot;
    const rival = rivalAmong(game, players);
    if (rival && view.turns === 0) sitting.say(quirkPrompt(rival));
  });
</script>
