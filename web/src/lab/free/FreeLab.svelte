<!-- @component The free lab: one trial after another, each starting from the last one's choices. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { castFrom } from './casts';
  import Trial from './Trial.svelte';

  let { wish }: { wish: readonly string[] } = $props();

  let cast = $state(untrack(() => castFrom(wish)));
  let trial = $state(0);
</script>

{#key trial}<Trial bind:cast onagain={() => (trial += 1)} />{/key}
