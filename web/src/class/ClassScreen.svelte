<!--
@component Everything under `#/class`: `CODE` for a pupil, `CODE/teacher`, `CODE/summary`, `CODE/cards`, `CODE/homework`,
`CODE/projector`, and `lesson/NAME/STEP` for a projector with no devices.
-->
<script lang="ts">
  import { isServed } from '$shared/api';
  import { preload } from '$shared/art.svelte';
  import { invitedBy } from '$shared/invitation';
  import { addRebuses } from '$shared/rebus/rebus';
  import labRebuses from '$shared/dice/rebus.ftl?raw';
  import { Awaited, Trouble } from '$shared/ui';
  import { lessonAt, loadLessons, NOT_HERE } from './lessons/lessons';
  import './lessons/prose.css';
  import Alone from './board/Alone.svelte';
  import Projector from './board/Projector.svelte';
  import Pupil from './pupil/Pupil.svelte';
  import WayBack from './pupil/WayBack.svelte';
  import rebuses from './rebus.ftl?raw';
  import { attendedClass } from '$shared/saves/classes';
  import Hub from './teacher/Hub.svelte';
  import TeacherScreen from './teacher/TeacherScreen.svelte';

  let { path }: { path: readonly string[] } = $props();

  const code = $derived(invitedBy(path.slice(0, 1)).code.toUpperCase());
  const role = $derived(path[1]);
  const leftClass = $derived(code && path[0] !== 'lesson' ? undefined : attendedClass());

  addRebuses(labRebuses);
  addRebuses(rebuses);
  void preload('class', 'lab', 'jelly', 'signs');
</script>

{#if path[0] === 'lesson'}
  <Awaited answer={loadLessons()}>
    {const lesson = $derived(lessonAt(path[1]))}
    {#if lesson}{#key path[1]}<Alone {lesson} name={path[2]} />{/key}{:else}<Trouble
        problem={NOT_HERE}
      />{/if}
  </Awaited>
{:else if !code || !isServed()}
  <Awaited answer={loadLessons()}><Hub /></Awaited>
{:else}
  {#key code}
    {#if ['teacher', 'summary', 'cards', 'homework'].includes(role)}
      <TeacherScreen {code} screen={role} path={path.slice(2)} />
    {:else if role === 'projector'}
      <Projector {code} given={path[2]} />
    {:else}
      <Pupil {code} />
    {/if}
  {/key}
{/if}
{#if leftClass}<WayBack code={leftClass.code} isAtStart={false} />{/if}
