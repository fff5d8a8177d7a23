<script lang="ts">
  import { go, goInstead } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Panel } from '$shared/ui';
  import DeleteDialog from './DeleteDialog.svelte';
  import type { Leader } from './leader';

  let { leader }: { leader: Leader } = $props();

  let isDeleting = $state(false);
</script>

<Panel title={t('class-take-away')} icon="common/icon-save">
  <div class="button-row">
    <Button
      icon="common/icon-print"
      label={t('class-summary')}
      onclick={() => go('class', leader.code, 'summary')}
    />
    <Button icon="common/icon-save" label={t('class-sheet')} onclick={() => leader.saveSheet()} />
    <Button icon="common/icon-bin" label={t('class-delete')} onclick={() => (isDeleting = true)} />
  </div>
</Panel>

{#if isDeleting}
  <DeleteDialog of={leader} onclose={() => (isDeleting = false)} ondeleted={() => goInstead('class')} />
{/if}
