<!-- @component A question about a cast, which Ulov answers while she sets it up. -->
<script lang="ts">
  import { problemOf, type Problem } from '$shared/api';
  import { t } from '$shared/text';
  import { Choice, Switch } from '$shared/ui';
  import type { Vote } from '../steps';
  import CastField from './CastField.svelte';
  import { tableOf, type Form } from './form';
  import { checkedStep } from './requests';
  import Solution from './Solution.svelte';
  import StepFault from './StepFault.svelte';

  let { form = $bindable() }: { form: Form } = $props();

  const ABOUT = ['how-sure', 'easier', 'how-many', 'chance', 'after-misses', 'after-catches'] as const;

  let found = $state.raw<{ step?: Vote; fault?: Problem }>({});

  $effect(() => {
    let isLatest = true;
    checkedStep($state.snapshot(tableOf(form))).then(
      (step) => isLatest && (found = { step: step as Vote }),
      (error) => isLatest && (found = { fault: problemOf(error) }),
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
<div class="side-by-side">
  <CastField label={t('own-kind-cast')} bind:cast={form.cast} />
  {#if form.about === 'easier'}<CastField label={t('own-other-cast')} bind:cast={form.other} />{/if}
  {#if found.step}<Solution step={found.step} />{:else}<div><StepFault fault={found.fault} /></div>{/if}
</div>
{#if form.about !== 'how-many'}
  <Switch icon="lab/flag" label={t('own-guess')} note={t('own-guess-about')} bind:checked={form.isGuess} />
{/if}
