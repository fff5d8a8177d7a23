<!-- @component Everything under `#/lab`. -->
<script lang="ts">
  import { preload } from '$shared/art.svelte';
  import { addRebuses } from '$shared/rebus/rebus';
  import { goInstead } from '$shared/route.svelte';
  import { EXPERIMENTS } from './experiments';
  import FreeLab from './free/FreeLab.svelte';
  import rebuses from './rebus.ftl?raw';
  import Teacher from './teacher/Teacher.svelte';

  let { path }: { path: readonly string[] } = $props();

  const place = $derived(path[0] ?? '');
  const Experiment = $derived(EXPERIMENTS.get(place));

  // The experiments are stops on the voyage's map.
  $effect(() => {
    if (!Experiment && place !== 'free' && place !== 'teacher') goInstead('voyage');
  });

  addRebuses(rebuses);
  void preload('lab', 'jelly', 'signs');
</script>

{#if Experiment}
  <Experiment />
{:else if place === 'free'}
  {#key path.join()}<FreeLab path={path.slice(1)} />{/key}
{:else if place === 'teacher'}
  <Teacher band={path[1]} />
{/if}
