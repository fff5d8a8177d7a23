<!-- @component A lesson or a check: its aims, its timed activities, and what children get wrong. -->
<script lang="ts">
  import { isServed } from '$shared/api';
  import { go, goInstead } from '$shared/route.svelte';
  import { hush } from '$shared/speech';
  import { hasText, t } from '$shared/text';
  import { Button, Choice, Panel, Screen, Switch } from '$shared/ui';
  import { ownSecond } from '../second-language.svelte';
  import TeachButton from '../TeachButton.svelte';
  import SecondLanguage from '$shared/ui/SecondLanguage.svelte';
  import {
    agesOf,
    hasOurPlan,
    isCheck,
    lessonOptions,
    lessonTitle,
    linkTo,
    planText,
    startOf,
    toTeach,
    type Lesson,
  } from './lessons';
  import Lines from './Lines.svelte';
  import Links from './Links.svelte';
  import Myths from './Myths.svelte';
  import ActivityCard from './ActivityCard.svelte';
  import { mythsOf } from './parts';
  import { editCopy, toEditor } from './starting';
  import Worksheet from './Worksheet.svelte';

  let { lesson }: { lesson: Lesson } = $props();

  /** Off at every visit: the page may be on the classroom's wall. */
  let showsAnswers = $state(false);

  const myths = $derived(mythsOf(lesson));

  $effect(() => hush);
</script>

<Screen title={t('lab-teacher')} onback={() => go('class')}>
  {#if !lesson.id}
    <Choice
      label={agesOf(lesson.is_for_little)}
      tileWidth="6.5em"
      options={lessonOptions(lesson)}
      value={lesson.name}
      onchange={(chosen) => goInstead('lab', 'teacher', chosen)}
    />
  {/if}

  <Panel title={lessonTitle(lesson)} icon="common/icon-school">
    {#if hasOurPlan(lesson)}
      <p class="soft-note">{t('lab-teacher-untried')}</p>
      {#if !isCheck(lesson)}<h3>{t('lab-teacher-aims')}</h3>{/if}
      <Lines id={planText(lesson, 'aims')} />
      <h3>{t('lab-teacher-needs')}</h3>
      <Lines id={planText(lesson, 'needs')} />
    {/if}
    <SecondLanguage label={t('second-on-paper')} bind:value={ownSecond.code} />
    <div class="button-row">
      {#if isServed()}<TeachButton lesson={toTeach(lesson)} />{/if}
      <Worksheet />
      <Button
        icon="common/icon-brush"
        label={t(lesson.id ? 'own-edit' : 'own-make-mine')}
        data-edit-lesson
        onclick={() => (lesson.id ? toEditor(lesson.id) : editCopy(lesson))}
      />
    </div>
  </Panel>

  <Panel
    title={t('lab-teacher-plan', { count: startOf(lesson, lesson.activities.length) })}
    icon="common/icon-clock"
  >
    <Switch icon="common/icon-eye" label={t('lab-teacher-answers')} bind:checked={showsAnswers} />
    <ol>
      {#each lesson.activities as activity, index (index)}
        <ActivityCard {lesson} {activity} {showsAnswers} start={startOf(lesson, index)} />
      {/each}
    </ol>
  </Panel>

  {#if myths.length}
    <Panel title={t('lab-teacher-myths')} icon="common/icon-hint" tone="ice">
      <Switch icon="common/icon-eye" label={t('lab-teacher-answers')} bind:checked={showsAnswers} />
      <Myths {myths} {showsAnswers} />
    </Panel>
  {/if}

  {#if lesson.further.length}
    <Panel title={t('lab-teacher-further')} icon="common/icon-dice">
      {#if hasText(`lab-lesson-further-${lesson.name}`)}<Lines id="lab-lesson-further-{lesson.name}" />{/if}
      <Links links={lesson.further.map(linkTo)} {lesson} />
    </Panel>
  {/if}
</Screen>

<style>
  h3 {
    font-size: 1em;
  }

  ol {
    display: grid;
    gap: var(--gap-large);
  }
</style>
