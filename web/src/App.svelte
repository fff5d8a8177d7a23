<script lang="ts">
  import { isServed, NO_CONNECTION } from '$shared/api';
  import { goInstead, route } from '$shared/route.svelte';
  import { savedRoom } from '$shared/saves';
  import { loadAllTexts } from '$shared/text';
  import { Trouble, Waiting } from '$shared/ui';
  import { attendedClass, pupilsClasses } from '$shared/saves/classes';
  import Closed from './computer/Closed.svelte';
  import { computer } from './computer/computer.svelte';
  import NextGame from './home/NextGame.svelte';
  import { screenAt, screenFor } from './routes';

  const name = $derived(screenAt(route()));
  const screen = $derived(screenFor(name).then((Screen) => ({ Screen, name })));
  const path = $derived(route().slice(1));

  const leftClass = $derived(name === 'class' || name === 'tv' ? undefined : attendedClass());
  /** A pupil's table is shown inside her class, where her teacher can reach her. Her class's token holds the seat. */
  const isHerTable = $derived(name === 'room' && savedRoom(path[0]).tokens.includes(leftClass?.pupil ?? ''));

  $effect(() => {
    if (leftClass && isHerTable) goInstead('class', leftClass.code);
  });
</script>

{#if computer.isClosed}
  <Closed />
{:else if !isHerTable}
  {#await screen}
    <Waiting />
  {:then shown}
    {#if shown.name === name}<shown.Screen {path} />{/if}
  {:catch}
    <Trouble problem={NO_CONNECTION} />
  {/await}
  {#if leftClass}
    {#await Promise.all([import('./class/pupil/WayBack.svelte'), loadAllTexts()]) then [{ default: WayBack }]}
      <WayBack code={leftClass.code} isAtStart={name === ''} />
    {:catch}<!-- The class's link still leads back. -->{/await}
  {:else if !['room', 'tv', 'class'].includes(name)}
    <NextGame />
  {/if}
  {#if name === '' && isServed() && pupilsClasses().length}
    {#await Promise.all([import('./class/pupil/Summons.svelte'), loadAllTexts()]) then [{ default: Summons }]}
      <Summons attended={leftClass?.code} />
    {:catch}<!-- The class's link still leads there. -->{/await}
  {/if}
{/if}
