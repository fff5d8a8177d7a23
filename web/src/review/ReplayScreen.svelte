<!-- @component Fetches the game's table and the first snapshot, and then shows the replay. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ApiError, NO_CONNECTION } from '$shared/api';
  import { preload } from '$shared/art.svelte';
  import { Trouble, Waiting } from '$shared/ui';
  import { faceOf } from '../games';
  import type { PastGame } from './past.svelte';
  import ReplayTable from './ReplayTable.svelte';

  interface Props {
    past: PastGame;
    /** The step to begin at. */
    from: number;
    onrest: (step: number) => void;
    onback: () => void;
  }

  let { past, from, onrest, onback }: Props = $props();

  const loading = $derived.by(() => {
    const step = Math.min(
      Math.max(
        untrack(() => from),
        0,
      ),
      past.review.steps,
    );
    return Promise.all([faceOf(past.game).load(), past.snapshotAt(step), preload(past.game)]);
  });
</script>

{#await loading}
  <Waiting />
{:then [parts, first]}
  <ReplayTable {past} {parts} {first} {onrest} {onback} />
{:catch error}
  <Trouble problem={error instanceof ApiError ? error.problem : NO_CONNECTION} />
{/await}
