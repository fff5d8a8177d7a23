<!-- @component `#/open/game.…`, and `/SEAT` after it for somebody who plays at this screen for once. -->
<script lang="ts">
  import { envelopeIn, unseal } from '$shared/envelope';
  import Arrival from './Arrival.svelte';
  import { GAME_LINK } from './link';
  import Refused from './Refused.svelte';

  let { path }: { path: readonly string[] } = $props();

  const envelope = $derived(envelopeIn(path.join('/')) ?? '');
  const seat = $derived(/^\d$/.test(path[1] ?? '') ? Number(path[1]) : undefined);
  const opened = $derived(unseal(GAME_LINK, envelope));
</script>

{#if typeof opened === 'string'}
  <Refused problem={{ code: opened === 'newer' ? 'link-from-newer-version' : 'link-damaged' }} />
{:else}
  {#key `${envelope} ${seat}`}<Arrival {envelope} {seat} head={opened.contents} />{/key}
{/if}
