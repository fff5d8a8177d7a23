<!-- @component The offline app can invite nobody. Wherever a family would try to, this button shows the way. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Button } from '$shared/ui';
  import SeveralDialog from './SeveralDialog.svelte';

  let { wide = false }: { wide?: boolean } = $props();

  let isOpen = $state(false);
</script>

<Button icon="common/icon-phone" label={t('several-title')} {wide} onclick={() => (isOpen = true)} />

{#if isOpen}<SeveralDialog onclose={() => (isOpen = false)} />{/if}
