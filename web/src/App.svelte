<script lang="ts">
  import { NO_CONNECTION } from '$shared/api';
  import { route } from '$shared/route.svelte';
  import { Trouble, Waiting } from '$shared/ui';
  import Closed from './computer/Closed.svelte';
  import { computer } from './computer/computer.svelte';
  import NextGame from './room/NextGame.svelte';
  import { screenFor } from './routes';

  const name = $derived(route()[0] ?? '');
  const screen = $derived(screenFor(name).then((Screen) => ({ Screen, name })));
  const path = $derived(route().slice(1));
</script>

{#if computer.isClosed}
  <Closed />
{:else}
  {#await screen}
    <Waiting />
  {:then shown}
    {#if shown.name === name}<shown.Screen {path} />{/if}
  {:catch}
    <Trouble problem={NO_CONNECTION} />
  {/await}
  {#if name !== 'room' && name !== 'tv'}<NextGame />{/if}
{/if}
