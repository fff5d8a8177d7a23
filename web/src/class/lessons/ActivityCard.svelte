<!-- @component One activity of a lesson: when, what to do, and what to ask. -->
<script lang="ts">
  import { isVoiceRemote, say } from '$shared/speech';
  import { hasText, t } from '$shared/text';
  import { SpeakButton } from '$shared/ui';
  import AnswerKey from './AnswerKey.svelte';
  import { linesOf, linksOf, type Lesson, type Activity } from './lessons';
  import Lines from './Lines.svelte';
  import Links from './Links.svelte';
  import { isHerStep, partTitle } from './parts';

  interface Props {
    lesson: Lesson;
    activity: Activity;
    start: number;
    showsAnswers: boolean;
  }

  let { lesson, activity, start, showsAnswers }: Props = $props();

  const links = $derived(linksOf(lesson, activity));
  const { name, notes, steps } = $derived(activity);
  const title = $derived(partTitle(activity));
  const hasQuestions = $derived(hasText(`lab-step-ask-${name}`));
  const untold = $derived(hasQuestions ? steps.filter(isHerStep) : steps);

  /** What she has typed is not sent to an online voice. */
  function readAloud(): void {
    const lines = [
      ...(isVoiceRemote() && lesson.id ? [] : [title, notes]),
      ...(name ? [t(`lab-step-do-${name}`)] : []),
      ...(hasQuestions ? linesOf(`lab-step-ask-${name}`, !showsAnswers) : []),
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
  {#if notes}<p class="prose typed">{notes}</p>{/if}
  {#if name}<p class="prose">{t(`lab-step-do-${name}`)}</p>{/if}
  {#if hasText(`lab-step-class-${activity.name}`)}
    <details>
      <summary>{t('unit-with-devices')}</summary>
      <p class="prose">{t(`lab-step-class-${activity.name}`)}</p>
    </details>
  {/if}
  {#if hasQuestions || untold.length}
    <div class="ask">
      <h4>{t('lab-teacher-ask')}</h4>
      {#if hasQuestions}<Lines id="lab-step-ask-{name}" hidesAnswers={!showsAnswers} />{/if}
      {#if untold.length}<AnswerKey steps={untold} {showsAnswers} />{/if}
    </div>
  {/if}
  {#if links.length}<Links {links} {lesson} />{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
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
    flex: 1 1 7em;
    min-width: 0;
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
