<!-- @component Everything under `#/lab`. -->
<script lang="ts">
  import { preload } from '$shared/art.svelte';
  import { addRebuses } from '$shared/rebus/rebus';
  import { EXPERIMENTS } from './experiments';
  import FreeLab from './free/FreeLab.svelte';
  import rebuses from './rebus.ftl?raw';
  import Shelf from './Shelf.svelte';
  import Teacher from './teacher/Teacher.svelte';

  let { path }: { path: readonly string[] } = $props();

  const place = $derived(path[0] ?? '');
  const Experiment = $derived(EXPERIMENTS.get(place));

  addRebuses(rebuses);
  void preload('lab', 'jelly', 'signs');
</script>

{#if Experiment}
  <Experiment />
{:else if place === 'free'}
  {#key path.join()}<FreeLab path={path.slice(1)} />{/key}
{:else if place === 'teacher'}
  <Teacher band={path[1]} />
{:else}
  <Shelf />
{/if}
