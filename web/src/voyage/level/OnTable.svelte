<!-- @component A puzzle on a game's own table. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import MainButton from '$shared/dice/MainButton.svelte';
  import { pace } from '$shared/pace';
  import type { Profile } from '$shared/profiles';
  import type { GameParts } from '$shared/table';
  import { setCorners } from '$shared/table/corners';
  import Pointer from '$shared/table/Pointer.svelte';
  import { MuteButton, RoundButton } from '$shared/ui';
  import HintButton from './HintButton.svelte';
  import Earned from './Earned.svelte';
  import { PuzzleSitting } from './sitting.svelte';
  import type { Trial } from './trial.svelte';
  import { TurnSitting } from './turn-sitting.svelte';
  import { wayOut } from './way';

  interface Props {
    trial: Trial;
    title: string;
    parts: GameParts;
    profile: Profile;
    /** The game that the puzzle came from is gone. */
    onlost: () => void;
  }

  let { trial, title, parts, profile, onlost }: Props = $props();

  const way = wayOut();

  const POINT_AFTER_MS = 4000;
  /** Before the table gives way to the explanation. */
  const LAST_LOOK_MS = 700;

  const sitting = untrack(() =>
    trial.puzzle.turn ? new TurnSitting(trial, profile, onlost) : new PuzzleSitting(trial, profile),
  );
  /** Then she needs the table's own buttons. */
  const isWhole = sitting instanceof TurnSitting;
  const { phase } = $derived(trial.now);
  let mainButton = $state<HTMLButtonElement>();

  onDestroy(() => sitting.stop());
  setCorners(isWhole ? { left, right } : { left, right, side, main });

  $effect(() => {
    if (phase !== 'showing' || sitting.busy) return;
    if (isWhole)
      void untrack(() => pace.wait(LAST_LOOK_MS))
        .then(tick)
        .then(() => trial.shown());
    else untrack(() => trial.shown());
  });

  /** The keyboard follows the play: to the board for a choice, and to the button for what comes of it. */
  $effect(() => {
    if (isWhole && sitting.snapshot.events.length > 0) return;
    const lit = phase === 'ask' && document.querySelector<HTMLElement>('[role=group] [tabindex="0"]');
    (trial.isTelling ? mainButton : lit || undefined)?.focus({ preventScroll: true });
  });

  function goOn(): void {
    const { at } = trial.now;
    sitting.say(null);
    trial.goOn();
    if (trial.now.phase === 'ask' && trial.now.at === at) sitting.showPosition();
  }
</script>

{#snippet left()}
  <RoundButton icon="common/icon-back" label={way.label} onclick={way.onclick} />
  {#if isWhole}<span class="stars holder"><Earned {trial} /></span>{/if}
{/snippet}
{#snippet right()}<HintButton {trial} isWanted={!isWhole || !trial.now.played} /><MuteButton />{/snippet}
{#snippet side()}<Earned {trial} />{/snippet}
{#snippet main()}
  <MainButton
    action="next"
    isBusy={phase === 'showing'}
    isReady={trial.isTelling}
    onclick={goOn}
    onrefuse={() => sitting.explain('')}
    bind:element={mainButton}
  />
{/snippet}

<svelte:head><title>{title}</title></svelte:head>
<svelte:window onkeydown={({ key }) => key === 'Escape' && sitting.playback.skip()} />

<main class="layer" data-trial={trial.now.at} data-trial-phase={phase}>
  <h1 class="visually-hidden">{title}</h1>
  <parts.Table {sitting} />
</main>
<Pointer afterMs={POINT_AFTER_MS} />

<style>
  main {
    isolation: isolate;
    overflow: clip;
  }

  .stars {
    --star: calc(var(--target) * 0.42);
  }

  main,
  main :global(*) {
    touch-action: pan-x pan-y;
  }
</style>
