<!-- @component The free lab: one trial after another, each starting from the last one's choices. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { castFrom } from './casts';
  import Trial from './Trial.svelte';

  let { path }: { path: readonly string[] } = $props();

  let cast = $state(untrack(() => castFrom(path)));
  let trial = $state(0);
</script>

{#key trial}<Trial bind:cast onagain={() => (trial += 1)} />{/key}
