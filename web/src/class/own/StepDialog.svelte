<!-- @component Sets up one step: to ask in class at once, or for a lesson of hers. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { problemOf, type Problem } from '$shared/api';
  import type { Cast } from '$shared/dice/requests';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Button, Choice, Dialog } from '$shared/ui';
  import { unfinished } from '$shared/unfinished';
  import type { Step } from '../lessons/lessons';
  import { wordsOf, type Vote } from '../steps';
  import CastQuestion from './CastQuestion.svelte';
  import { blankForm, formOf, tableOf, type Form, type Kind } from './form';
  import OtherStep from './OtherStep.svelte';
  import { checkedStep } from './requests';
  import StepFault from './StepFault.svelte';
  import TypedQuestion from './TypedQuestion.svelte';

  interface Props {
    /** The step to change. Without one, she makes a new one. */
    step?: Step;
    /** The dice that were last talked of. */
    cast?: Cast;
    /** It is for a class that is waiting, whose tables she deals from the desk. */
    isLive?: boolean;
    /** False if it was refused. */
    onstep: (step: Step) => Promise<boolean>;
    onclose: () => void;
  }

  let { step, cast, isLive = false, onstep, onclose }: Props = $props();

  const KINDS: Record<Kind, string> = {
    cast: 'jelly/head-pink',
    typed: 'common/icon-brush',
    throw: 'common/dice',
    watch: 'common/lab',
    tables: 'common/icon-people',
    ours: 'common/icon-book',
  };

  const sending = new Task();
  /** What she has typed outlasts a reload, and a dialog that is closed by mistake. */
  const kept = untrack(() => unfinished<Form>(`own-step/${isLive ? 'live' : (step?.name ?? 'new')}`));
  let form = $state(untrack(() => kept.read() ?? (step ? formOf(step) : blankForm(cast))));
  let fault = $state.raw<Problem>();
  let solved = $state.raw<Vote>();
  let wasTried = $state(false);

  const kinds = $derived((Object.keys(KINDS) as Kind[]).filter((kind) => !isLive || kind !== 'tables'));
  const lacksWords = $derived(form.kind === 'typed' && !form.ask.trim());
  const isUnchanged = $derived(!!step && JSON.stringify(form) === JSON.stringify(formOf(step)));

  $effect(() => {
    fault = undefined;
    const { ask, isReady } = $state.snapshot(form);
    if ((ask || !isReady) && !isUnchanged) kept.keep(form);
    else kept.forget();
  });

  async function send(): Promise<void> {
    wasTried = true;
    if (isUnchanged) return onclose();
    if (lacksWords) return;
    try {
      if (!(await onstep(await checkedStep(tableOf(form, step))))) return;
      kept.forget();
      onclose();
    } catch (error) {
      fault = problemOf(error);
    }
  }

  function close(): void {
    if (step) kept.forget();
    onclose();
  }
</script>

<div class="step-editor">
  <Dialog
    title={t(isLive ? 'own-ask' : step ? 'own-change-step' : 'own-add-step')}
    icon="lab/flag"
    wide
    onclose={close}
  >
    <Choice
      label={t('own-kind')}
      hideLabel
      options={kinds.map((value) => ({ value, label: t(`own-kind-${value}`), icon: KINDS[value] }))}
      bind:value={form.kind}
    />
    {#if form.kind === 'cast'}
      <CastQuestion bind:form bind:solved />
    {:else if form.kind === 'typed'}
      <TypedQuestion bind:form error={wasTried && lacksWords ? t('own-question-needed') : undefined} />
    {:else}
      <OtherStep bind:form />
    {/if}
    {#snippet footer()}
      <StepFault {fault} />
      {#if form.kind === 'cast' && solved && !solved.is_guess}
        <p class="answer" aria-hidden="true">
          {t('own-answer-is', { answer: wordsOf(solved, solved.right) })}
        </p>
      {/if}
      <Button
        icon={isLive ? 'common/icon-play' : 'common/icon-check'}
        label={t(isLive ? 'own-ask-now' : 'common-done')}
        tone="sun"
        inactive={form.kind === 'ours' && !form.ours}
        data-step-done
        onclick={() => sending.run(send)}
      />
    {/snippet}
  </Dialog>
</div>

<style>
  /* It keeps its height as she turns from one kind of step to another. */
  .step-editor :global(dialog) {
    height: 48em;
  }

  .step-editor :global(.scroller) {
    flex: 1;
  }

  /* On a small screen, the whole solution lies out of sight under the controls. */
  .answer {
    flex: 1 1 100%;
    text-align: center;
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .answer {
      display: none;
    }
  }

  .step-editor {
    display: contents;
  }
</style>
