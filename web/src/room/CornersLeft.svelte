<!-- @component The way out, and undo. At a shared table undo gives way to cheers between one's own turns. -->
<script lang="ts">
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';
  import CheerDialog from '../party/CheerDialog.svelte';
  import PauseDialog from './PauseDialog.svelte';

  let { sitting }: { sitting: LiveSitting } = $props();

  let open = $state<'pause' | 'cheer' | null>(null);
  const close = () => (open = null);

  const { you, seat } = $derived(sitting.snapshot);
  const canCheer = $derived(sitting.isShared && you !== null && you !== seat && !sitting.mayUndo);
</script>

<RoundButton icon="common/icon-home" label={t('pause-title')} onclick={() => (open = 'pause')} />
{#if sitting.seats.tokens.size}
  <RoundButton
    icon={canCheer ? 'common/icon-cheer' : 'common/icon-undo'}
    label={canCheer ? t('cheers-title') : t('table-undo')}
    inactive={!canCheer && !sitting.mayUndo}
    onclick={() => (canCheer ? (open = 'cheer') : sitting.undo())}
    onrefuse={() => sitting.say({ id: 'error-nothing-to-undo' })}
  />
{/if}

{#if open === 'pause'}
  <PauseDialog {sitting} onclose={close} />
{:else if open === 'cheer'}
  <CheerDialog oncheer={(cheer) => sitting.connection.cheer(cheer)} onclose={close} />
{/if}
