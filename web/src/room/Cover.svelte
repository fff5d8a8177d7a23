<!-- @component Between two people's turns at one screen. No hand is in the page while this shows. -->
<script lang="ts">
  import { clearAnnouncements } from '$shared/announce';
  import { clearOfTaps } from '$shared/input';
  import { play } from '$shared/sound';
  import { Avatar, nameOf, seatColour } from '$shared/table';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { t } from '$shared/text';
  import { Backdrop, Bubble, Button, fitted, RoundButton, Sprite } from '$shared/ui';
  import { faceOf } from '../games';
  import PauseDialog from './PauseDialog.svelte';

  let { sitting, seat }: { sitting: LiveSitting; seat: number } = $props();

  const player = $derived(sitting.snapshot.players[seat]!);
  const face = $derived(faceOf(sitting.snapshot.game));
  let isPausing = $state(false);
  /** Her hand is on its way. */
  let isLifted = $state(false);
  let button = $state<HTMLButtonElement>();

  clearAnnouncements();
  play('turn');
  $effect(() => button?.focus());
</script>

<section class="layer centred-row" data-cover aria-label={nameOf(player)}>
  <Backdrop />
  <div class="corner">
    <RoundButton icon="common/icon-home" label={t('pause-title')} onclick={() => (isPausing = true)} />
  </div>
  <div class="who stack">
    <div class="ring" style:border-color={seatColour(player.colour)}>
      <Avatar {sitting} {seat} figure={face.figure} mood="joy" />
      <span class="shell"><Sprite name="common/shell-closed" /></span>
    </div>
    <h2 class="cream-card" {@attach fitted}><bdi>{nameOf(player)}</bdi></h2>
  </div>
  <div class="words stack">
    <Bubble
      guide={face.guide}
      picture="common/icon-eye-closed"
      id="cover-prompt"
      params={{ name: nameOf(player) }}
    />
    <Button
      icon="common/icon-eye"
      label={t('cover-lift')}
      size="main"
      tone="sun"
      suggested={!isLifted}
      bind:element={button}
      onclick={() => ((isLifted = true), sitting.viewer.uncover())}
      {@attach clearOfTaps('[data-cover]', 2, 2)}
    />
  </div>
</section>

{#if isPausing}<PauseDialog {sitting} onclose={() => (isPausing = false)} />{/if}

<style>
  section {
    isolation: isolate;
    place-content: center;
    gap: var(--gap-large) 5vmin;
    padding: var(--gap-large);
  }

  section:global([data-place='1']) {
    flex-flow: row-reverse wrap-reverse;
  }

  .corner {
    position: absolute;
    top: calc(var(--gap-small) + var(--safe-top));
    left: calc(var(--gap-small) + var(--safe-left));
  }

  .who,
  .words {
    justify-items: center;
  }

  .who {
    max-width: 60vmin;
  }

  .words {
    gap: var(--gap-large);
    width: min(100%, 22em);
  }

  .ring {
    --from: scale(0.4);
    position: relative;
    width: 46vmin;
    padding: 5vmin;
    border: 2vmin solid;
    border-radius: 50%;
    background: var(--ice);
    box-shadow: 0 0 0 var(--line) var(--ink);
    animation: move-from var(--time-slow) var(--bounce);
  }

  .shell {
    position: absolute;
    right: -14%;
    bottom: -6%;
    width: 42%;
    transform: rotate(12deg);
  }

  h2 {
    padding: 0.15em 0.8em;
    font-size: var(--text-title);
    text-align: center;
  }
</style>
