<!-- @component `#/new/GAME/EDITION`: choosing the edition and the players. `/invite` after either keeps a seat for a guest, and `/far` one for somebody far away. -->
<script lang="ts">
  import { catalog } from '$shared/catalog';
  import { Awaited } from '$shared/ui';
  import SetupForm from './SetupForm.svelte';

  let { path }: { path: readonly string[] } = $props();

  const guest = $derived(path.at(-1) === 'far' ? 'far' : path.at(-1) === 'invite' ? 'away' : undefined);
</script>

<Awaited answer={catalog()}>
  {#snippet children(offers)}
    {const offer = $derived(offers.find(({ game }) => game === path[0]) ?? offers[0]!)}
    {#key offer}<SetupForm {offer} wanted={guest && path.length < 3 ? undefined : path[1]} {guest} />{/key}
  {/snippet}
</Awaited>
