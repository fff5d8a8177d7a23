<!-- @component Everything under `#/lab`. -->
<script lang="ts">
  import { preload } from '$shared/art';
  import { EXPERIMENTS } from './experiments';
  import FreeLab from './free/FreeLab.svelte';
  import Shelf from './Shelf.svelte';
  import Teacher from './teacher/Teacher.svelte';

  let { path }: { path: readonly string[] } = $props();

  const place = $derived(path[0] ?? '');
  const Experiment = $derived(EXPERIMENTS.get(place));

  for (const prefix of ['lab/', 'common/die-', 'jelly/turtle']) void preload(prefix);
</script>

{#if Experiment}
  <Experiment />
{:else if place === 'free'}
  {#key path.join()}<FreeLab wish={path.slice(1)} />{/key}
{:else if place === 'teacher'}
  <Teacher band={path[1]} />
{:else}
  <Shelf />
{/if}
