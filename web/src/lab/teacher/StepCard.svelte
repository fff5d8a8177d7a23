<!-- @component One step of a lesson: when, what to do, and what to ask. -->
<script lang="ts">
  import { say, voice } from '$shared/speech';
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';
  import { linesOf, type Step } from './lessons';
  import Lines from './Lines.svelte';
  import Links from './Links.svelte';

  let {
    step,
    start,
    band,
    showsAnswers,
  }: { step: Step; start: number; band: string; showsAnswers: boolean } = $props();

  const title = $derived(t(`lab-step-title-${step.name}`));

  function readAloud(): void {
    const parts = [
      title,
      t(`lab-step-do-${step.name}`),
      ...linesOf(`lab-step-ask-${step.name}`, !showsAnswers),
    ];
    void say(parts.join('\n'), { asked: true });
  }
</script>

<li>
  <div class="heading">
    <span class="time">{t('lab-teacher-minutes', { from: start, to: start + step.minutes })}</span>
    <h3>{title}</h3>
    {#if voice()}
      <RoundButton
        icon="common/icon-speak"
        label={t('lab-teacher-read', { title })}
        sound={null}
        onclick={readAloud}
      />
    {/if}
  </div>
  <p>{t(`lab-step-do-${step.name}`)}</p>
  <div class="ask">
    <h4>{t('lab-teacher-ask')}</h4>
    <Lines id="lab-step-ask-{step.name}" hidesAnswers={!showsAnswers} />
  </div>
  {#if step.links.length}<Links links={step.links} {band} />{/if}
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

  p {
    font-weight: 600;
    line-height: 1.35;
  }

  .ask {
    display: grid;
    gap: 0.3em;
    padding: var(--gap);
    border-radius: var(--radius-small);
    background: var(--white);
  }
</style>
