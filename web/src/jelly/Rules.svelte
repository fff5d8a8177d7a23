<!-- @component The rules, in pictured steps. -->
<script lang="ts">
  import { t } from '$shared/text';
  import type { View } from './types';

  let { view }: { view?: View } = $props();
  const rule = $derived(view?.catch ?? 'sum');
</script>

<p>{t(`jelly-ready-${rule}`, { size: 7 })}</p>
