<!-- @component The teacher's notes for the step, with their answers, and what children usually get wrong. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { hasText, t } from '$shared/text';
  import { Panel } from '$shared/ui';
  import { hasOurPlan, isCheck, planText, startOf, type Lesson, type Step } from '../lessons/lessons';
  import Lines from '../lessons/Lines.svelte';
  import Myths from '../lessons/Myths.svelte';
  import { mythsOf, partTitle } from '../lessons/parts';

  /** Its children stand between the two. */
  let { lesson, step, children }: { lesson?: Lesson; step: Step; children: Snippet } = $props();

  const index = $derived(
    lesson?.activities.findIndex(({ steps }) => steps.some(({ name }) => name === step.name)) ?? -1,
  );
  const activity = $derived(lesson?.activities[index]);
  const myths = $derived(lesson ? mythsOf(lesson) : []);
</script>

{#if lesson && activity && (activity.name || activity.title || activity.notes)}
  {const from = $derived(startOf(lesson, index))}
  <!-- Where paper and poses give way to devices, an activity has words of its own for that. -->
  {const withDevices = $derived(`lab-step-class-${activity.name}`)}
  <Panel
    title="{partTitle(activity)}, {t('lab-teacher-minutes', {
      from,
      to: from + activity.minutes,
    })}"
    icon="common/icon-book"
    tone="ice"
  >
    {#if activity.notes}<p class="prose typed">{activity.notes}</p>{/if}
    {#if activity.name}<p class="prose">
        {t(hasText(withDevices) ? withDevices : `lab-step-do-${activity.name}`)}
      </p>{/if}
    {#if hasText(`lab-step-ask-${activity.name}`)}
      <h3>{t('lab-teacher-ask')}</h3>
      <Lines id="lab-step-ask-{activity.name}" />
    {/if}
  </Panel>
{:else if lesson && hasOurPlan(lesson) && step.kind === 'gather'}
  <Panel
    title={isCheck(lesson) ? t(`unit-check-${lesson.role}`) : t('lab-teacher-aims')}
    icon="common/icon-school"
    tone="ice"
  >
    <Lines id={planText(lesson, 'aims')} />
    <p class="prose">{t('lab-teacher-untried')}</p>
  </Panel>
{/if}
{@render children()}
{#if myths.length && !isCheck(lesson) && (activity || step.kind === 'gather')}
  <Panel title={t('lab-teacher-myths')} icon="common/icon-hint" tone="ice">
    <Myths {myths} />
  </Panel>
{/if}

<style>
  h3 {
    font-size: 1em;
  }
</style>
