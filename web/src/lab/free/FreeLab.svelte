<!-- @component The free lab: one trial after another, each starting from the last one's choices. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { unfinished } from '$shared/unfinished';
  import { onErrand } from '../errand';
  import { castFrom, newTrial, type TrialState } from './casts';
  import Trial from './Trial.svelte';

  let { path }: { path: readonly string[] } = $props();

  const kept = unfinished<TrialState>(onErrand(`lab-free/${untrack(() => path).join('/')}`));
  let trial = $state(kept.read() ?? newTrial(castFrom(untrack(() => path))));

  $effect(() => kept.keep(trial));
</script>

{#key trial}<Trial bind:trial onagain={() => (trial = newTrial(trial.cast))} />{/key}
