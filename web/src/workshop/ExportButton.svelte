<script lang="ts">
  import { attempt } from '$shared/attempt';
  import { t } from '$shared/text';
  import { Button } from '$shared/ui';
  import type { Table } from '$shared/editor/editions';
  import { exportEdition } from '$shared/editor/requests';

  let { table }: { table: Table } = $props();
</script>

<Button
  icon="common/icon-save"
  label={t('workshop-export')}
  wide
  onclick={() => attempt(() => exportEdition(table))}
/>
