<!-- @component For the owner, on her own computer: who can join, and how to stop Ulov. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Button, Dialog } from '$shared/ui';
  import Invitation from '../../party/Invitation.svelte';
  import { computer } from '../../computer/computer.svelte';
  import Devices from '../../computer/Devices.svelte';
  import Door from '../../computer/Door.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('computer-title')} icon="common/icon-computer" wide={computer.state?.door_open} {onclose}>
  <div class="halves side-by-side">
    <div><Invitation isDoorApart /></div>
    {#if computer.state?.door_open}
      <div class="stack"><Devices isWaitingOnly /><Door seen={computer.state} /></div>
    {/if}
  </div>
  {#snippet footer()}
    <p>{t('computer-runs')}</p>
    <Button icon="common/icon-moon" label={t('computer-close')} onclick={() => computer.closeTable()} />
  {/snippet}
</Dialog>

<style>
  .halves {
    align-items: start;
  }

  p {
    flex: 1 1 12em;
    font-size: var(--text-small);
  }
</style>
