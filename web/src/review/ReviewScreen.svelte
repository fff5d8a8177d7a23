<!--
@component `#/review` opens a record's file, which is then `#/review/file`; `#/review/CODE` is a room's game.
A step after either is the replay.
-->
<script lang="ts">
  import { problemOf } from '$shared/api';
  import { invitedBy } from '$shared/invitation';
  import { go, goInstead } from '$shared/route.svelte';
  import { Trouble, Waiting } from '$shared/ui';
  import { unfinished } from '$shared/unfinished';
  import OpenRecord from './OpenRecord.svelte';
  import Overview from './Overview.svelte';
  import { PastGame } from './past.svelte';
  import ReplayScreen from './ReplayScreen.svelte';

  let { path }: { path: readonly string[] } = $props();

  const FILE = 'file';

  const source = $derived(path[0]);
  const step = $derived(path[1]);
  const opened = unfinished<object>('record');
  let fromFile = $state.raw<PastGame>();

  const opening = $derived.by(() => {
    if (source !== FILE) return source && PastGame.ofRoom(invitedBy([source]).code);
    const record = opened.read();
    return fromFile ?? (record && PastGame.ofBytes(new Blob([JSON.stringify(record)])));
  });

  /** The step at which the replay was entered from the overview. */
  let visited = $state<number>();

  function open(past: PastGame): void {
    [fromFile, visited] = [past, undefined];
    opened.keep(past.review.record);
    go('review', FILE);
  }

  function watch(from: number): void {
    visited = from;
    go('review', source!, String(from));
  }
</script>

{#if !source || !opening}
  <OpenRecord onopen={open} />
{:else}
  {#await opening}
    <Waiting />
  {:then past}
    {#if step === undefined}
      <Overview {past} {visited} onreplay={watch} onback={() => (source === FILE ? go('review') : go())} />
    {:else}
      <ReplayScreen
        {past}
        from={Number.parseInt(step) || 0}
        onrest={(at) => goInstead('review', source, String(at))}
        onback={() => goInstead('review', source)}
      />
    {/if}
  {:catch error}
    <Trouble problem={problemOf(error)} />
  {/await}
{/if}
