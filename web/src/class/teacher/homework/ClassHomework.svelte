<!-- @component `#/class/CODE/homework`, with `new/STOP…` for choosing one, `ID` for its link, and `ID/print`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Awaited, Waiting } from '$shared/ui';
  import { homeworkStops } from '../../../homework/stops';
  import { loadLessons } from '../../lessons/lessons';
  import type { TeacherView } from '../../line.svelte';
  import type { Leader } from '../leader';
  import Chooser from './Chooser.svelte';
  import Handout from './Handout.svelte';
  import { Homeworks } from './homeworks.svelte';
  import Overview from './Overview.svelte';
  import Slips from './Slips.svelte';

  let { view, leader, path }: { view: TeacherView; leader: Leader; path: readonly string[] } = $props();

  const homeworks = untrack(() => new Homeworks(leader));
  const ready = Promise.all([homeworkStops(), loadLessons(), homeworks.open()]);

  const report = $derived(homeworks.reports?.find(({ id }) => id === path[0]));
</script>

<!-- A result that she has tapped was handed in by another tab. -->
<svelte:window onfocus={() => homeworks.load()} />

<div class="close-set">
  <Awaited answer={ready}>
    {#snippet children([stops, unit])}
      {#if !homeworks.reports}
        <Waiting />
      {:else if path[0] === 'new'}
        <Chooser {view} {homeworks} {stops} {unit} ticked={path.slice(1)} />
      {:else if report && path[1] === 'print'}
        <Slips {view} {report} {stops} />
      {:else if report}
        <Handout {view} {report} {stops} />
      {:else}
        <Overview {view} {homeworks} reports={homeworks.reports} {stops} />
      {/if}
    {/snippet}
  </Awaited>
</div>
