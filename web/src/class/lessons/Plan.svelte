<!-- @component A lesson or a check: its aims, its timed activities, and what children get wrong. -->
<script lang="ts">
  import { isServed } from '$shared/api';
  import { go, goInstead } from '$shared/route.svelte';
  import { hush } from '$shared/speech';
  import { t } from '$shared/text';
  import { Button, Choice, Panel, Screen, Switch } from '$shared/ui';
  import { openClass } from '../opening';
  import { ownSecond } from '../second-language.svelte';
  import SecondLanguage from '$shared/ui/SecondLanguage.svelte';
  import {
    agesOf,
    isCheck,
    lessonOptions,
    lessonTitle,
    linkTo,
    planText,
    startOf,
    type Lesson,
  } from './lessons';
  import Lines from './Lines.svelte';
  import Links from './Links.svelte';
  import Myths from './Myths.svelte';
  import ActivityCard from './ActivityCard.svelte';
  import Worksheet from './Worksheet.svelte';

  let { lesson }: { lesson: Lesson } = $props();

  /** Off at every visit: the page may be on the classroom's wall. */
  let showsAnswers = $state(false);

  $effect(() => hush);
</script>

<Screen title={t('lab-teacher')} onback={() => go('class')}>
  <Choice
    label={agesOf(lesson.is_for_little)}
    tileWidth="6.5em"
    options={lessonOptions(lesson)}
    value={lesson.name}
    onchange={(chosen) => goInstead('lab', 'teacher', chosen)}
  />

  <Panel title={lessonTitle(lesson)} icon="common/icon-school">
    <p class="soft-note">{t('lab-teacher-untried')}</p>
    {#if !isCheck(lesson)}<h3>{t('lab-teacher-aims')}</h3>{/if}
    <Lines id={planText(lesson, 'aims')} />
    <h3>{t('lab-teacher-needs')}</h3>
    <Lines id={planText(lesson, 'needs')} />
    <SecondLanguage label={t('second-on-paper')} bind:value={ownSecond.code} />
    <div class="button-row">
      {#if isServed()}
        <Button
          icon="common/icon-qr"
          label={t('class-open-for-lesson')}
          tone="sea"
          onclick={() => openClass(lesson.name)}
        />
      {/if}
      <Worksheet />
    </div>
  </Panel>

  <Panel
    title={t('lab-teacher-plan', { count: startOf(lesson, lesson.activities.length) })}
    icon="common/icon-clock"
  >
    <Switch icon="common/icon-eye" label={t('lab-teacher-answers')} bind:checked={showsAnswers} />
    <ol>
      {#each lesson.activities as activity, index (activity.name)}
        <ActivityCard {lesson} {activity} {showsAnswers} start={startOf(lesson, index)} />
      {/each}
    </ol>
  </Panel>

  <Panel title={t('lab-teacher-myths')} icon="common/icon-hint" tone="ice">
    <Switch icon="common/icon-eye" label={t('lab-teacher-answers')} bind:checked={showsAnswers} />
    <Myths myths={lesson.myths} {showsAnswers} />
  </Panel>

  {#if lesson.further.length}
    <Panel title={t('lab-teacher-further')} icon="common/icon-dice">
      <Lines id="lab-lesson-further-{lesson.name}" />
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
