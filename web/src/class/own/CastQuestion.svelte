<!-- @component A question about a cast, which Ulov answers while she sets it up. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { problemOf, type Problem } from '$shared/api';
  import { t } from '$shared/text';
  import { Choice, Switch, TextField } from '$shared/ui';
  import type { Vote } from '../steps';
  import CastField from './CastField.svelte';
  import { LONGEST_QUESTION, tableOf, type Form } from './form';
  import { checkedStep } from './requests';
  import Solution from './Solution.svelte';
  import StepFault from './StepFault.svelte';

  interface Props {
    form: Form;
    /** Nothing, while the engine has a fault with it. */
    solved?: Vote;
  }

  let { form = $bindable(), solved = $bindable() }: Props = $props();

  const ABOUT = ['how-sure', 'easier', 'how-many', 'chance', 'after-misses', 'after-catches'] as const;

  const isReworded = untrack(() => !!form.reworded);

  let fault = $state.raw<Problem>();

  $effect(() => {
    let isLatest = true;
    checkedStep($state.snapshot(tableOf(form))).then(
      (step) => isLatest && ([solved, fault] = [step as Vote, undefined]),
      (error) => isLatest && ([solved, fault] = [undefined, problemOf(error)]),
    );
    return () => (isLatest = false);
  });
</script>

<Choice
  label={t('own-what-to-ask')}
  hideLabel
  tileWidth="6.2em"
  options={ABOUT.map((value) => ({ value, label: t(`own-about-${value}`) }))}
  bind:value={form.about}
/>
{#if isReworded}<TextField
    label={t('own-question')}
    maxlength={LONGEST_QUESTION}
    bind:value={form.reworded}
  />{/if}
<div class="side-by-side">
  <CastField label={t('own-kind-cast')} bind:cast={form.cast} />
  {#if form.about === 'easier'}<CastField label={t('own-other-cast')} bind:cast={form.other} />{/if}
  <div class={{ under: form.about === 'easier' }}>
    {#if solved}<Solution step={solved} />{:else}<StepFault {fault} />{/if}
  </div>
</div>
{#if form.about !== 'how-many'}
  <Switch icon="lab/flag" label={t('own-guess')} note={t('own-guess-about')} bind:checked={form.isGuess} />
{/if}

<style>
  .under {
    grid-column: 1 / -1;
  }
</style>
