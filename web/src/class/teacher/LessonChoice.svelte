<script lang="ts">
  import { t } from '$shared/text';
  import { Choice } from '$shared/ui';
  import { hasSteps, herLessons, isSameLesson } from '../lessons/hers';
  import { emblemOf, lessonTitle, toTeach, type Lesson } from '../lessons/lessons';
  import Paths from '../lessons/Paths.svelte';
  import type { BoardView, TeacherView } from '../line.svelte';
  import type { Leader } from './leader';

  interface Props {
    view: BoardView;
    hers?: Pick<TeacherView, 'meetings' | 'resume'>;
    leader: Leader;
  }

  let { view, hers, leader }: Props = $props();

  const kept = $derived(herLessons().filter(hasSteps));

  /** The class has a copy, so one that she has changed since must be chosen again. A projector knows only the title. */
  function isChosen(lesson: Lesson): boolean {
    const now = view.lesson;
    return !!now && ('activities' in now ? isSameLesson(now, lesson) : now.title === lesson.title);
  }
</script>

<fieldset role="radiogroup">
  <legend>{t('class-which-lesson')}</legend>
  <Paths
    meetings={hers?.meetings}
    isBrokenOff={!!hers?.resume}
    chosen={view.lesson?.title ? null : view.stage.lesson}
    onchoose={(lesson) => leader.set({ lesson })}
  />
</fieldset>
{#if kept.length}
  <Choice
    label={t('own-yours')}
    tileWidth="9em"
    options={kept.map((lesson) => ({ value: lesson.id, label: lessonTitle(lesson), icon: emblemOf(lesson) }))}
    bind:value={
      () => kept.find(isChosen)?.id ?? '',
      (id) => leader.set({ lesson: toTeach(kept.find((lesson) => lesson.id === id)!) })
    }
  />
{/if}

<style>
  legend {
    margin-bottom: var(--gap);
    font-weight: 900;
  }
</style>
