<!-- @component The teacher's page: a half-hour lesson for each age band. -->
<script lang="ts">
  import { go, goInstead } from '$shared/route.svelte';
  import { hush } from '$shared/speech';
  import { t } from '$shared/text';
  import { Choice, Panel, Screen, Switch } from '$shared/ui';
  import Lines from './Lines.svelte';
  import Links from './Links.svelte';
  import { LESSONS, startOf } from './lessons';
  import StepCard from './StepCard.svelte';
  import Worksheet from './Worksheet.svelte';

  let { band }: { band?: string } = $props();

  const ICONS = ['lab/story-sure', 'lab/story-seven'];

  const lesson = $derived(LESSONS.find((one) => one.band === band) ?? LESSONS[0]);
  const options = $derived(
    LESSONS.map((one, index) => ({
      value: one.band,
      label: t(`lab-lesson-ages-${one.band}`),
      note: t(`lab-lesson-title-${one.band}`),
      icon: ICONS[index],
    })),
  );

  /** Off at every visit: the page may be on the classroom's wall. */
  let showsAnswers = $state(false);

  $effect(() => hush);
</script>

<Screen title={t('lab-teacher')} onback={() => go('lab')}>
  <Choice
    label={t('lab-teacher-band')}
    hideLabel
    {options}
    value={lesson.band}
    onchange={(chosen) => goInstead('lab', 'teacher', chosen)}
  />

  <Panel title={t(`lab-lesson-title-${lesson.band}`)} icon="common/icon-school">
    <p class="note">{t('lab-teacher-untried')}</p>
    <h3>{t('lab-teacher-aims')}</h3>
    <Lines id="lab-lesson-aims-{lesson.band}" />
    <h3>{t('lab-teacher-needs')}</h3>
    <Lines id="lab-lesson-needs-{lesson.band}" />
    <div><Worksheet /></div>
  </Panel>

  <Panel
    title={t('lab-teacher-plan', { count: startOf(lesson, lesson.steps.length) })}
    icon="common/icon-clock"
  >
    <Switch icon="common/icon-eye" label={t('lab-teacher-answers')} bind:checked={showsAnswers} />
    <ol>
      {#each lesson.steps as step, index (step.name)}<StepCard
          {step}
          {showsAnswers}
          band={lesson.band}
          start={startOf(lesson, index)}
        />{/each}
    </ol>
  </Panel>

  <Panel title={t('lab-teacher-myths')} icon="common/icon-hint" tone="ice">
    <Switch icon="common/icon-eye" label={t('lab-teacher-answers')} bind:checked={showsAnswers} />
    <dl>
      {#each lesson.myths as myth (myth)}
        <dt>{t(`lab-myth-claim-${myth}`)}</dt>
        <dd>{showsAnswers ? t(`lab-myth-reply-${myth}`) : ''}</dd>
      {/each}
    </dl>
  </Panel>

  <Panel title={t('lab-teacher-further')} icon="common/icon-dice">
    <Lines id="lab-lesson-further-{lesson.band}" />
    <Links links={lesson.further} band={lesson.band} />
  </Panel>
</Screen>

<style>
  .note {
    color: var(--ink-soft);
    font-size: var(--text-small);
    font-weight: 700;
  }

  h3,
  dt {
    font-size: 1em;
    font-weight: 900;
  }

  ol {
    display: grid;
    gap: var(--gap-large);
  }

  dd {
    font-weight: 600;
    line-height: 1.35;
  }

  dd + dt {
    margin-top: var(--gap);
  }
</style>
