<!-- @component The button that asks the coach for a hint. -->
<script lang="ts">
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';

  let { sitting }: { sitting: LiveSitting } = $props();
</script>

<RoundButton
  icon="common/icon-hint"
  label={t('coach-bulb')}
  inactive={sitting.moves.length === 0}
  onclick={() => sitting.coach.giveHint()}
  onrefuse={() => sitting.busy || sitting.coach.giveHint()}
  data-bulb
/>
