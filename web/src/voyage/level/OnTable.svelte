<!-- @component A puzzle on a game's own table. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Profile } from '$shared/profiles';
  import { go } from '$shared/route.svelte';
  import type { GameParts } from '$shared/table';
  import { setCorners } from '$shared/table/corners';
  import Pointer from '$shared/table/Pointer.svelte';
  import { t } from '$shared/text';
  import { MuteButton, RoundButton } from '$shared/ui';
  import Bulb from './Bulb.svelte';
  import Earned from './Earned.svelte';
  import { PuzzleSitting } from './sitting.svelte';
  import type { Trial } from './trial.svelte';

  let { trial, title, parts, profile }: { trial: Trial; title: string; parts: GameParts; profile: Profile } =
    $props();

  const POINT_AFTER_MS = 4000;

  const sitting = untrack(() => new PuzzleSitting(trial, profile));
  const { phase } = $derived(trial.now);
  const isWaiting = $derived(phase !== 'ask' && phase !== 'showing');
  let mainButton = $state<HTMLButtonElement>();
  let wasBusy = false;

  onDestroy(() => sitting.playback.stop());
  setCorners({ left, right, side, main });

  $effect(() => {
    if (phase === 'showing' && !sitting.busy) untrack(() => trial.shown());
  });

  /** The keyboard follows the play: to the board for a choice, and to the button for what comes of it. */
  $effect(() => {
    const lit = phase === 'ask' && document.querySelector<HTMLElement>('[role=group] [tabindex="0"]');
    (isWaiting ? mainButton : lit || undefined)?.focus({ preventScroll: true });
  });

  function goOn(): void {
    const { at } = trial.now;
    sitting.say(null);
    trial.goOn();
    if (trial.now.phase === 'ask' && trial.now.at === at) sitting.showPosition();
  }
</script>

{#snippet left()}
  <RoundButton icon="common/icon-back" label={t('ending-to-map')} onclick={() => go('voyage')} />
{/snippet}
{#snippet right()}<Bulb {trial} /><MuteButton />{/snippet}
{#snippet side()}<Earned {trial} />{/snippet}
{#snippet main()}
  <RoundButton
    size="main"
    icon={phase === 'showing' ? 'common/icon-skip' : 'common/icon-play'}
    label={phase === 'showing' ? t('lab-skip') : t('lab-action-next')}
    tone={isWaiting ? 'sun' : 'cream'}
    inactive={phase === 'ask'}
    data-main
    data-suggested={isWaiting || undefined}
    onclick={goOn}
    onrefuse={() => sitting.explain()}
    bind:element={mainButton}
  />
{/snippet}

<svelte:head><title>{title}</title></svelte:head>
<!-- The tap that makes her choice must not skip it, so whether one is being shown is noted first. -->
<svelte:window
  onclickcapture={() => (wasBusy = sitting.busy)}
  onclick={() => wasBusy && sitting.playback.skip()}
  onkeydown={({ key }) => key === 'Escape' && sitting.playback.skip()}
/>

<main data-trial={trial.now.at} data-trial-phase={phase}>
  <h1 class="visually-hidden">{title}</h1>
  <parts.Table {sitting} />
</main>
<Pointer afterMs={POINT_AFTER_MS} />

<style>
  main {
    position: absolute;
    inset: 0;
    isolation: isolate;
    overflow: clip;
  }

  main,
  main :global(*) {
    touch-action: pan-x pan-y;
  }
</style>
