<!-- @component A past game on its own table, with the replay's controls beside it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Snapshot } from '$shared/api';
  import type { GameParts } from '$shared/table';
  import { setCorners } from '$shared/table/corners';
  import { t } from '$shared/text';
  import { MuteButton, RoundButton } from '$shared/ui';
  import RaceStrip from '../room/RaceStrip.svelte';
  import type { PastGame } from './past.svelte';
  import { Replay } from './replay.svelte';
  import ReplayControls from './ReplayControls.svelte';

  interface Props {
    past: PastGame;
    parts: GameParts;
    first: Snapshot;
    /** The replay has stood at this step for a moment. */
    onrest: (step: number) => void;
    onback: () => void;
  }

  let { past, parts, first, onrest, onback }: Props = $props();

  /** Safari refuses a page that changes its address many times a second. */
  const REST_MS = 500;

  const replay = untrack(() => new Replay(past, first));
  onDestroy(() => replay.close());
  setCorners({ left, right });
  $effect(() => past.attend());

  $effect(() => {
    if (replay.isPlaying && !replay.busy) untrack(() => void replay.playOn());
  });

  $effect(() => {
    const { step } = replay;
    const timer = setTimeout(() => onrest(step), REST_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet left()}<RoundButton icon="common/icon-close" label={t('common-back')} onclick={onback} />{/snippet}
{#snippet right()}<MuteButton />{/snippet}

<svelte:head><title>{t('review-title')}</title></svelte:head>
<svelte:window onkeydown={({ key }) => key === 'Escape' && replay.playback.skip()} />

<main class="full-screen" data-replay={replay.snapshot.rev} data-busy={replay.busy || undefined}>
  <h1 class="visually-hidden">{t('review-title')}</h1>
  <div class="game rest-of-row">
    <div class="table rest-of-row" onclickcapture={() => replay.playback.skip()}>
      <parts.Table sitting={replay} />
    </div>
    {#if replay.snapshot.race}<RaceStrip game={first.game} race={replay.snapshot.race} />{/if}
  </div>
  <ReplayControls {replay} />
</main>

<style>
  main {
    overflow: clip;
  }

  .game {
    --safe-bottom: 0px;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .table {
    position: relative;
    isolation: isolate;
    min-height: 0;
    overflow: clip;
  }

  @media (orientation: landscape) and (max-height: 520px) {
    main {
      flex-direction: row;
    }

    .game {
      --safe-right: 0px;
      --safe-bottom: inherit;
    }
  }
</style>
