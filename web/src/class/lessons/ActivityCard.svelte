<!-- @component One activity of a lesson: when, what to do, and what to ask. -->
<script lang="ts">
  import { say } from '$shared/speech';
  import { hasText, t } from '$shared/text';
  import { SpeakButton } from '$shared/ui';
  import AnswerKey from './AnswerKey.svelte';
  import { isCheck, linesOf, linksOf, type Lesson, type Activity } from './lessons';
  import Lines from './Lines.svelte';
  import Links from './Links.svelte';

  interface Props {
    lesson: Lesson;
    activity: Activity;
    start: number;
    showsAnswers: boolean;
  }

  let { lesson, activity, start, showsAnswers }: Props = $props();

  const links = $derived(linksOf(lesson, activity));
  const title = $derived(t(`lab-step-title-${activity.name}`));

  function readAloud(): void {
    const lines = [
      title,
      t(`lab-step-do-${activity.name}`),
      ...(isCheck(lesson) ? [] : linesOf(`lab-step-ask-${activity.name}`, !showsAnswers)),
    ];
    void say(lines.join('\n'), { asked: true });
  }
</script>

<li>
  <div class="heading">
    <span class="time">{t('lab-teacher-minutes', { from: start, to: start + activity.minutes })}</span>
    <h3>{title}</h3>
    <SpeakButton label={t('lab-teacher-read', { title })} onclick={readAloud} />
  </div>
  <p class="prose">{t(`lab-step-do-${activity.name}`)}</p>
  {#if hasText(`lab-step-class-${activity.name}`)}
    <details>
      <summary>{t('unit-with-devices')}</summary>
      <p class="prose">{t(`lab-step-class-${activity.name}`)}</p>
    </details>
  {/if}
  <div class="ask">
    <h4>{t('lab-teacher-ask')}</h4>
    {#if isCheck(lesson)}
      <AnswerKey steps={activity.steps} {showsAnswers} />
    {:else}
      <Lines id="lab-step-ask-{activity.name}" hidesAnswers={!showsAnswers} />
    {/if}
  </div>
  {#if links.length}<Links {links} {lesson} />{/if}
</li>

<style>
  li {
    display: grid;
    gap: var(--gap-small);
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap);
  }

  .time {
    padding: 0.15em 0.7em;
    border-radius: var(--radius-round);
    background: var(--deep);
    color: var(--white);
    white-space: nowrap;
  }

  h3 {
    flex: 1;
    font-size: 1.1em;
  }

  summary {
    padding-block: calc((var(--target-min) - 1.2em) / 2);
    line-height: 1.2;
    cursor: pointer;
  }

  .ask {
    display: grid;
    gap: 0.3em;
    padding: var(--gap);
    border-radius: var(--radius-small);
    background: var(--white);
  }
</style>
