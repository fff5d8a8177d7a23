<!-- @component `#/class/edit/ID`: the editor of one of her lessons. -->
<script lang="ts">
  import { Awaited } from '$shared/ui';
  import { loadLessons } from '../lessons/lessons';
  import '../lessons/prose.css';
  import LessonEditor from './LessonEditor.svelte';

  let { path }: { path: readonly string[] } = $props();
</script>

<Awaited answer={loadLessons()}>
  {#key path[1]}<LessonEditor id={path[1]} />{/key}
</Awaited>
