<script lang="ts">
  import { attempt } from '$shared/attempt';
  import { t } from '$shared/text';
  import { Button } from '$shared/ui';
  import type { Table } from '$shared/editor/editions';
  import { exportEdition } from '$shared/editor/requests';

  let { table, tone }: { table: Table; tone?: 'sun' } = $props();
</script>

<Button
  icon="common/icon-save"
  label={t('workshop-export')}
  {tone}
  wide
  onclick={() => attempt(() => exportEdition(table))}
/>
