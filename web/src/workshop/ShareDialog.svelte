<!-- @component The ways to take an edition out of the workshop. -->
<script lang="ts">
  import { isServed } from '$shared/api';
  import { seal } from '$shared/envelope';
  import { t } from '$shared/text';
  import { Button, Dialog } from '$shared/ui';
  import type { Table } from '$shared/editor/editions';
  import ExportButton from './ExportButton.svelte';
  import SeveralDevices from '../offline/SeveralDevices.svelte';
  import SendLink from '../party/SendLink.svelte';
  import { EDITION_LINK } from './link';
  import PrintDialog from './PrintDialog.svelte';

  interface Props {
    table: Table;
    /** Sets a game up, with a seat for a guest or for somebody far away. */
    onguest: (guest: 'invite' | 'far') => void;
    onclose: () => void;
  }

  let { table, onguest, onclose }: Props = $props();

  let isPrinting = $state(false);
</script>

<Dialog title={t('workshop-share')} {onclose}>
  <div class="send">
    <SendLink
      envelope={Promise.resolve(seal(EDITION_LINK, table))}
      label={t('box-link-send')}
      isMain={false}
    />
  </div>
  <Button icon="common/icon-print" label={t('workshop-print')} wide onclick={() => (isPrinting = true)} />
  {#if isServed()}
    <Button icon="common/icon-people" label={t('workshop-invite')} wide onclick={() => onguest('invite')} />
  {:else}
    <SeveralDevices wide byLink={() => onguest('far')} />
  {/if}
  <ExportButton {table} />
</Dialog>
{#if isPrinting}<PrintDialog {table} onclose={() => (isPrinting = false)} />{/if}

<style>
  .send {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--gap-small);
    align-items: center;
  }
</style>
