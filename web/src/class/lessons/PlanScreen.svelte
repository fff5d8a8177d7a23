<!-- @component `#/lab/teacher/NAME`: a lesson's plan. -->
<script lang="ts">
  import { Awaited, Trouble } from '$shared/ui';
  import { lessonAt, loadLessons, NOT_HERE } from './lessons';
  import Plan from './Plan.svelte';
  import './prose.css';

  let { path }: { path: readonly string[] } = $props();
</script>

<Awaited answer={loadLessons()}>
  {const lesson = $derived(lessonAt(path[1]))}
  {#if lesson}<Plan {lesson} />{:else}<Trouble problem={NOT_HERE} />{/if}
</Awaited>
