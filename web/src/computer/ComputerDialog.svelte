<!-- @component For the owner, on her own computer: who can join, and how to stop Ulov. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Button, Dialog } from '$shared/ui';
  import Invitation from '../party/Invitation.svelte';
  import { computer } from './computer.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('computer-title')} icon="common/icon-computer" {onclose}>
  <Invitation />
  {#snippet footer()}
    <p>{t('computer-runs')}</p>
    <Button icon="common/icon-moon" label={t('computer-close')} onclick={() => computer.closeTable()} />
  {/snippet}
</Dialog>

<style>
  p {
    flex: 1 1 12em;
    font-size: var(--text-small);
  }
</style>
