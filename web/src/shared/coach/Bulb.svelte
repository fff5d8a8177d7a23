<!-- @component The button that asks the coach for a hint. -->
<script lang="ts">
  import type { LiveSitting } from '../table/live.svelte';
  import { t } from '../text';
  import RoundButton from '../ui/RoundButton.svelte';

  let { sitting }: { sitting: LiveSitting } = $props();

  const HINT_MS = 9000;

  async function askForHint(): Promise<void> {
    const prompt = await sitting.coach.giveHint();
    if (prompt) sitting.say(prompt, HINT_MS);
  }
</script>

<RoundButton
  icon="common/icon-hint"
  label={t('coach-bulb')}
  inactive={sitting.moves.length === 0}
  onclick={askForHint}
  onrefuse={() => sitting.busy || askForHint()}
  data-bulb
/>
