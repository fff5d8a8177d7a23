<!-- @component The button for the next hint. The hand points at it, and never at the answer, when she is stuck. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';
  import { HINTS, type Trial } from './trial.svelte';

  let { trial, isWanted = true }: { trial: Trial; isWanted?: boolean } = $props();

  const STUCK_MS = 15_000;
  /** Then the guide asks its question again. */
  const HINT_MS = 9000;

  let isStuck = $state(false);
  const isAsked = $derived(trial.now.phase === 'ask');

  $effect(() => {
    const { isHinting } = trial.now;
    const timer = setTimeout(
      isHinting ? () => trial.askAgain() : () => (isStuck = true),
      isHinting ? HINT_MS : STUCK_MS,
    );
    isStuck = false;
    return () => clearTimeout(timer);
  });
</script>

<RoundButton
  icon="common/icon-hint"
  label={t('coach-bulb')}
  inactive={!isAsked}
  data-bulb
  data-suggested={(isAsked && isStuck && isWanted && trial.now.hints < HINTS.answer) || undefined}
  onclick={() => trial.hint()}
/>
