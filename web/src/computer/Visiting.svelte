<!-- @component On a device that is not the family's. While it shows, the owner can let the device in by its number. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keeper } from '$shared/facts/keeper.svelte';
  import { t } from '$shared/text';

  const number = $derived(keeper.keeping?.number);

  $effect(() => untrack(() => keeper.askToJoin()));
</script>

{#if number}
  <aside class="framed with-icon" data-visiting={number}>
    <strong>{number}</strong>
    <p>{t('devices-visiting', { number })}</p>
  </aside>
{/if}

<style>
  aside {
    padding: var(--gap-small) var(--gap);
    background: var(--cream);
    font-size: var(--text-small);
  }

  strong {
    font-size: var(--text-large);
  }
</style>
