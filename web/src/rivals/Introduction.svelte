<!-- @component At the first move that a child must make, the guide tells her the rival's quirk. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { quirkPrompt, rivalAmong } from './ladders';

  let { sitting }: { sitting: LiveSitting } = $props();

  let isTold = false;

  // A move that is made for her would cut the guide short.
  $effect(() => {
    const { game, players, view } = sitting.snapshot;
    const rival = rivalAmong(game, players);
    if (isTold || !rival || view.turns >= players.length) return;
    if (sitting.moves.length === 0 || sitting.unasked) return;
    isTold = true;
    untrack(() => sitting.say(quirkPrompt(rival)));
  });
</script>
