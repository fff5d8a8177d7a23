<!-- @component The offline app can invite nobody. Wherever a family would try to, this button shows the way. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Button } from '$shared/ui';
  import SeveralDialog, { type ByLink } from './SeveralDialog.svelte';

  let { wide = false, byLink }: { wide?: boolean; byLink?: ByLink } = $props();

  let isOpen = $state(false);
</script>

<Button icon="common/icon-phone" label={t('several-title')} {wide} onclick={() => (isOpen = true)} />

{#if isOpen}<SeveralDialog {byLink} onclose={() => (isOpen = false)} />{/if}
