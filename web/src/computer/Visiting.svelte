<!-- @component On a device that is not the family's. While it shows, the owner can let the device in by its number. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keeper } from '$shared/facts/keeper.svelte';
  import { t } from '$shared/text';
  import { Count } from '$shared/ui';

  const number = $derived(keeper.keeping?.number);

  $effect(() => untrack(() => keeper.askToJoin()));
</script>

{#if number}
  <aside class="framed with-icon" data-visiting={number}>
    <Count value={number} />
    <p>{t('devices-visiting', { number })}</p>
  </aside>
{/if}

<style>
  aside {
    padding: var(--gap-small) var(--gap);
    background: var(--cream);
    font-size: var(--text-small);
  }
</style>
