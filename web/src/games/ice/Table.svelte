<!-- @component The table of Ice Fishing: players above, the board, and the guide and dice below. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Rattle } from '$shared/hand';
  import { pace } from '$shared/pace';
  import { play } from '$shared/sound';
  import { Guide, TopBar } from '$shared/table';
  import { getCorners } from '$shared/table/corners';
  import GiveUpDialog from '$shared/table/GiveUpDialog.svelte';
  import { t } from '$shared/text';
  import { perform } from './show/perform';
  import { liftIce } from './show/lifting';
  import Board from './board/Board.svelte';
  import MiniMap from './board/MiniMap.svelte';
  import BoxShake from './BoxShake.svelte';
  import Gauges from './Gauges.svelte';
  import MainButton from './MainButton.svelte';
  import { GUIDE, SYMBOLS } from './pictures';
  import Players from './Players.svelte';
  import { promptOf } from './prompts';
  import { Scene } from './scene.svelte';
  import Scenery from './Scenery.svelte';
  import Tray from './Tray.svelte';
  import { Turn } from './turn.svelte';
  import type { IceHappening, IceSitting } from './types';

  let { sitting }: { sitting: IceSitting } = $props();

  const ROBOTS_SHARE = 0.44;

  const { side, main } = getCorners();
  const scene = untrack(() => new Scene(sitting));
  const turn = new Turn(scene);
  let isBoxed = $state(
    untrack(
      () =>
        sitting.mode === 'play' &&
        sitting.snapshot.view.phase === 'place' &&
        pace.ms(1) > 0 &&
        !sitting.snapshot.view.figures.some((_, seat) => sitting.isHere(seat)),
    ),
  );
  const prompt = $derived(scene.comment ?? promptOf(turn, scene.view.seat));
  const isToThrow = $derived(turn.choices.moves.includes('throw'));

  $effect(() =>
    sitting.perform(async (what, next) => {
      await perform(scene, what as IceHappening);
      if (next.over && what === next.events.at(-1)?.what) await liftIce(scene, next.unveiled);
    }, ROBOTS_SHARE),
  );
  $effect(() => {
    if (isToThrow) untrack(() => play('turn'));
  });
</script>

{#snippet map()}<MiniMap {scene} {turn} />{/snippet}

<div
  class={['table', 'safe-area', sitting.mode]}
  data-table="ice"
  bind:this={scene.root}
  data-phase={sitting.snapshot.view.phase}
>
  <div class="top">
    <Scenery />
    <TopBar middle={scene.camera.canZoom ? map : undefined}><Players {scene} /></TopBar>
  </div>
  <div class="gauges">
    {#if side}
      <div class="side">{@render side()}</div>
    {:else}
      <Gauges {scene} />
    {/if}
  </div>
  <div class="board"><Board {scene} {turn} /></div>
  <div class="guide"><Guide {sitting} guide={GUIDE} {prompt} mood={scene.mood} /></div>
  <div class="tray"><Tray {scene} {turn} /></div>
  {#if sitting.mode === 'play'}
    <div class="main">
      {#if main}{@render main()}{:else}<MainButton {turn} />{/if}
    </div>
  {/if}
  {#if isToThrow && turn.canAct}
    <Rattle
      button="[data-main], [data-dice]"
      picture="ice/dice"
      onthrow={() => turn.canAct && turn.throwDice()}
    />
  {/if}
  {#if turn.isAsked}
    <GiveUpDialog
      guide={GUIDE}
      prompt={{ id: 'sure-dots', picture: SYMBOLS[turn.use] }}
      icon="common/icon-check"
      label={t('ice-done')}
      advice={turn.advice ? (turn.advice === 'done' ? 'give up' : 'go on') : null}
      onsure={() => sitting.send('done')}
      onclose={() => (turn.isAsked = false)}
    />
  {/if}
  {#if isBoxed}<BoxShake onshaken={() => (isBoxed = false)} />{/if}
</div>

<style>
  /* No track's size may follow what is said or thrown, or the board would shift under a finger. */
  .table {
    --players-height: clamp(64 * var(--px), 14vh, 132px);
    --controls-height: var(--target-main);
    --die: max(var(--target-min), var(--target) * 0.9);
    --switch: calc(var(--target) * 0.86);
    --tray-width: calc(var(--target) * 5.1);
    --chip: clamp(26 * var(--px), 6vmin, 54px);
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template:
      'top top top top' auto
      'gauges board board board' minmax(0, 1fr)
      'guide guide tray main' calc(var(--controls-height) + var(--gap-small))
      / auto minmax(0, 1fr) auto auto;
    width: 100%;
    height: 100%;
    overflow: clip;
    background: linear-gradient(var(--sea) 20%, #2682c4 75%, var(--deep));
  }

  .top {
    position: relative;
    grid-area: top;
    padding-bottom: var(--gap-small);
  }

  .gauges {
    --flow: column;
    z-index: 1;
    display: grid;
    grid-area: gauges;
    place-content: start center;
    justify-items: center;
    padding: var(--gap-large) 0 0 var(--gap-small);
  }

  .play .gauges {
    min-width: calc(var(--chip) * 2.4 + var(--gap-small));
  }

  .side {
    --star: calc(var(--chip) * 0.85);
    display: flex;
    justify-content: center;
  }

  .board {
    grid-area: board;
    min-width: 0;
    min-height: 0;
    padding: 0 var(--gap-small);
  }

  .guide,
  .tray,
  .main {
    z-index: 3;
    align-self: end;
    min-width: 0;
    padding: 0 var(--gap-small) var(--gap-small) 0;
  }

  .guide {
    --guide-size: calc(var(--controls-height) * 0.78);
    --target: clamp(44 * var(--px), 7.5vmin, 72px);
    --bubble-text: clamp(0.9375rem, min(2.9vh, 1.85vw), 1.75rem);
    display: grid;
    grid-area: guide;
    align-content: center;
    height: 100%;
    padding-left: var(--gap-small);
    container-type: size;
  }

  /* In a column beside the board, the sentence takes a line of its own. */
  @container (max-aspect-ratio: 2.6) {
    .guide :global(.bubble) {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0;
    }

    .guide :global(.bubble p) {
      flex-basis: 100%;
      order: -1;
      padding: var(--gap-small) 0 0;
    }
  }

  .tray {
    z-index: 4;
    display: grid;
    grid-area: tray;
    align-items: center;
    height: 100%;
  }

  .main {
    display: flex;
    grid-area: main;
  }

  /* A television is read from a sofa. */
  .screen {
    --players-height: 17vh;
    --controls-height: 13vh;
    --die: 10vh;
    --tray-width: 46vh;
    --chip: 6vh;
  }

  .screen .guide {
    --target: max(var(--target-min), 9vh);
    --bubble-text: 3.8vh;
  }

  @media (orientation: landscape) {
    .screen {
      grid-template:
        'top top' auto 'board gauges' auto 'board guide' minmax(0, 1fr)
        'board tray' 15vh / minmax(0, 1fr) auto;
    }

    .screen .gauges {
      --flow: row;
    }
  }

  /* The guessers' bench takes some of a tablet's width, and the words need it more than the seal does. */
  @media (orientation: landscape) and (max-width: 1200px) {
    .play .guide {
      --guide-size: calc(var(--controls-height) * 0.45);
    }

    .play .guide :global(.pictured) {
      --word: min(var(--target) * 0.85, 4.4vw);
    }
  }

  @media (orientation: portrait) {
    .table {
      --players-height: clamp(58 * var(--px), 16vw, 124px);
      --tray-width: 100%;
      --switch: max(var(--target-min), var(--target) * 0.9);
      --chip: clamp(24 * var(--px), 5vmin, 40px);
      grid-template:
        'top top' auto
        'gauges gauges' auto
        'board board' minmax(0, 1fr)
        'guide guide' max(80 * var(--px), var(--target) * 1.3)
        'tray main' calc(var(--controls-height) + var(--gap-small))
        / minmax(0, 1fr) auto;
    }

    .board {
      padding: 0;
    }

    .table .gauges {
      --flow: row;
      grid-template: calc(var(--chip) * 1.2) / auto;
      align-items: center;
      padding: 2px var(--gap-small);
    }

    .guide {
      --guide-size: calc(var(--controls-height) * 0.7);
      --bubble-text: clamp(0.875rem, 3.4vw, 1.625rem);
      --gap: 1.6vw;
    }

    .tray {
      padding-left: var(--gap-small);
    }
  }

  /* A phone on its side has no height to spare, so the controls stand beside the board. */
  @media (orientation: landscape) and (max-height: 520px) {
    .table:not(.screen) {
      --players-height: 52px;
      --switch: var(--target-min);
      --tray-width: 172px;
      --chip: 26px;
      grid-template:
        'top top top' auto
        'board gauges gauges' auto
        'board guide guide' minmax(0, 1fr)
        'board tray main' 112px
        / minmax(0, 1fr) auto auto;
    }

    .table:not(.screen) .gauges {
      --flow: row;
      grid-template: calc(var(--chip) * 1.2) / 210px;
      align-items: center;
      padding: var(--gap-small) 0;
    }

    .table:not(.screen) .guide {
      --guide-size: calc(40 * var(--px));
      --bubble-text: 0.875rem;
      width: 254px;
    }
  }
</style>
