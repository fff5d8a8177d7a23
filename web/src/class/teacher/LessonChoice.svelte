<script lang="ts">
  import { t } from '$shared/text';
  import { Choice } from '$shared/ui';
  import { hasSteps, herLessons } from '../lessons/hers';
  import { emblemOf, lessonTitle, toTeach } from '../lessons/lessons';
  import Paths from '../lessons/Paths.svelte';
  import type { BoardView, TeacherView } from '../line.svelte';
  import type { Leader } from './leader';

  interface Props {
    view: BoardView;
    hers?: Pick<TeacherView, 'lesson' | 'meetings' | 'resume'>;
    leader: Leader;
  }

  let { view, hers, leader }: Props = $props();

  const kept = $derived(herLessons().filter(hasSteps));
  const chosen = $derived(hers?.lesson?.kept_as?.id);
</script>

<fieldset role="radiogroup">
  <legend>{t('class-which-lesson')}</legend>
  <Paths
    meetings={hers?.meetings}
    isBrokenOff={!!hers?.resume}
    chosen={chosen || view.lesson?.title ? null : view.stage.lesson}
    onchoose={(lesson) => leader.set({ lesson })}
  />
</fieldset>
{#if kept.length}
  <Choice
    label={t('own-yours')}
    tileWidth="9em"
    options={kept.map((lesson) => ({ value: lesson.id, label: lessonTitle(lesson), icon: emblemOf(lesson) }))}
    bind:value={
      () => chosen ?? '', (id) => leader.set({ lesson: toTeach(kept.find((lesson) => lesson.id === id)!) })
    }
  />
{/if}

<style>
  legend {
    margin-bottom: var(--gap);
    font-weight: 900;
  }
</style>
