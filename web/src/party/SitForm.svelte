<!-- @component A guest gives a name and sits down. A child who cannot type needs only the button. -->
<script lang="ts">
  import { attempt } from '$shared/attempt';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { LONGEST_NAME } from '$shared/table';
  import { t } from '$shared/text';
  import { Button, TextField } from '$shared/ui';
  import { sitDown } from './seating';

  let { sitting, onseated }: { sitting: LiveSitting; onseated?: () => void } = $props();

  const colour = $derived(sitting.snapshot.players.find(({ name }) => name === null)?.colour ?? 'red');
  const nickname = $derived(t(`nickname-${colour}`));
  let name = $state('');
  let isAsking = false;

  async function sit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    if (await attempt(() => sitDown(sitting, name.trim() || nickname, !name.trim()))) onseated?.();
    isAsking = false;
  }
</script>

<form onsubmit={sit}>
  <TextField
    label={t('setup-name')}
    placeholder={nickname}
    maxlength={LONGEST_NAME}
    autocomplete="off"
    bind:value={name}
  />
  <Button type="submit" icon="common/icon-chair" label={t('lobby-sit')} tone="sun" size="main" wide />
</form>

<style>
  form {
    display: grid;
    gap: var(--gap);
  }
</style>
