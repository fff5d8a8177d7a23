<!-- @component The offline app can neither print nor invite, so it offers the edition's file. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Dialog } from '$shared/ui';
  import type { Table } from '$shared/editor/editions';
  import ExportButton from './ExportButton.svelte';

  let { title, table, onclose }: { title: string; table: Table; onclose: () => void } = $props();
</script>

<Dialog {title} icon="common/icon-wifi-off" {onclose}>
  <p>{t('workshop-needs-server')}</p>
  <ExportButton {table} tone="sun" />
</Dialog>
