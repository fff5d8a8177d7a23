<!-- @component On the desk: a question of her own, throws of the dice that were asked about, and keeping the lesson. -->
<script lang="ts">
  import type { Cast } from '$shared/dice/requests';
  import { Task } from '$shared/task.svelte';
  import { t, textOf } from '$shared/text';
  import { Button } from '$shared/ui';
  import { stepsOf } from '../course';
  import { herCopyOf, herLesson, newerThan } from '../lessons/hers';
  import { lessonNamed, toTeach, type Lesson, type Step } from '../lessons/lessons';
  import { editLesson } from '../lessons/starting';
  import { castPhrase } from '../steps';
  import Changed from './Changed.svelte';
  import { castOf } from './form';
  import type { StepTable } from './requests';
  import StepDialog from './StepDialog.svelte';

  interface Props {
    step: Step;
    lesson?: Lesson;
    /** False if it was refused. */
    onadd: (step: StepTable) => Promise<boolean>;
    onchoose: (lesson: Lesson | string) => Promise<boolean>;
  }

  let { step, lesson, onadd, onchoose }: Props = $props();

  const adding = new Task();
  let isAsking = $state(false);

  const steps = $derived(stepsOf(lesson));
  const place = $derived(steps.findIndex(({ name }) => name === step.name));
  const isSame = (one: Cast, other?: Cast) => JSON.stringify(one) === JSON.stringify(other);

  /** Those of the latest question that are not thrown right after it, so that both of two can be. */
  const unthrown = $derived.by((): Cast[] => {
    const asked = steps
      .slice(0, place + 1)
      .reverse()
      .find(({ kind }) => kind !== 'throw');
    if (asked?.kind !== 'vote') return [];
    const later = steps.slice(steps.indexOf(asked) + 1);
    const thrown = later.filter((_, at) => later.slice(0, at + 1).every(({ kind }) => kind === 'throw'));
    const casts = [asked.cast, asked.other].filter((cast) => cast !== null);
    return casts.filter((cast) => !thrown.some((each) => isSame(cast, castOf(each))));
  });
  const isNew = $derived(
    !!lesson &&
      !herCopyOf(lesson) &&
      !(step.kind === 'gather' && newerThan(lesson)) &&
      JSON.stringify(lesson) !== JSON.stringify(lessonNamed(lesson.name)),
  );

  /** A class that has yet to begin is to have what she makes of it. */
  function keep(kept: Lesson): void {
    const hers = herLesson(editLesson(kept));
    if (hers && step.kind === 'gather') void onchoose(toTeach(hers));
  }
</script>

<Changed {lesson} {step} {onchoose} />
<div class="button-row">
  <Button icon="common/icon-plus" label={t('own-ask')} data-own-question onclick={() => (isAsking = true)} />
  {#each unthrown as cast, at (at)}
    <Button
      icon="common/dice"
      label={t('own-throw-cast', { cast: textOf(castPhrase(cast)) })}
      data-throw-cast
      onclick={() => adding.run(() => onadd({ kind: 'throw', cast }))}
    />
  {/each}
  {#if lesson && isNew && (step.kind === 'end' || step.kind === 'gather')}
    <Button icon="common/icon-save" label={t('own-keep')} data-keep-lesson onclick={() => keep(lesson)} />
  {/if}
</div>

{#if isAsking}
  <StepDialog
    cast={castOf(step)}
    isLive
    onstep={(made) => onadd({ ...made })}
    onclose={() => (isAsking = false)}
  />
{/if}
