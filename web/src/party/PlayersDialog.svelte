<!-- @component The seats of a game in progress, and the way in for somebody who wants to watch. -->
<script lang="ts">
  import { isServed } from '$shared/api';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { t } from '$shared/text';
  import { Dialog } from '$shared/ui';
  import SeveralDevices from '../offline/SeveralDevices.svelte';
  import Invitation from './Invitation.svelte';
  import SeatList from './SeatList.svelte';

  let { sitting, onclose }: { sitting: LiveSitting; onclose: () => void } = $props();
</script>

<Dialog title={t('players-title')} icon="common/icon-people" {onclose}>
  <SeatList {sitting} />
  {#if sitting.snapshot.link}
    <p>{t('link-far-note')}</p>
  {:else if isServed()}
    <h3>{t('players-watch')}</h3>
    <p>{t('players-onlookers', { count: sitting.connection.presence?.onlookers ?? 0 })}</p>
    <Invitation code={sitting.code} />
  {:else}
    <SeveralDevices wide />
  {/if}
</Dialog>
