<!-- @component The frame of an experiment, a puzzle or a pupil's task: the sea, a title, the turtle and a main button. It never scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isReadingAloud } from '../speech';
  import { inMood } from '../table';
  import Pointer from '../table/Pointer.svelte';
  import { t } from '../text';
  import { Backdrop, Bubble, catchFocus, fitted, MuteButton, RoundButton } from '../ui';
  import type { Line } from './line';
  import './dice.css';

  interface Props {
    title: string;
    line: Line;
    onback: () => void;
    children: Snippet;
    button?: Snippet;
  }

  let { title, line, onback, children, button }: Props = $props();

  /** With no voice, the hand is how she learns what to do. */
  const POINT_AFTER_MS = { spoken: 12_000, silent: 4000 };
</script>

<svelte:head><title>{title}</title></svelte:head>

<main class={['charted', { 'no-button': !button }]}>
  <Backdrop />
  <div class="back"><RoundButton icon="common/icon-back" label={t('common-back')} onclick={onback} /></div>
  <div class="mute"><MuteButton /></div>
  <h1 tabindex="-1" {@attach catchFocus} {@attach fitted}>{title}</h1>
  <div class="guide" data-says={line.id}>
    <Bubble
      guide={inMood('common/turtle', line.mood ?? 'calm')}
      id={line.id}
      params={line.params}
      picture={line.picture}
      aloud={line.aloud}
    />
  </div>
  <div class="stage">{@render children()}</div>
  {#if button}<div class="button">{@render button()}</div>{/if}
  <Pointer afterMs={POINT_AFTER_MS[isReadingAloud() ? 'spoken' : 'silent']} />
</main>

<style>
  main {
    /* Unlike a game's table, the lab is shown on a classroom wall, so everything keeps growing. */
    --target: clamp(48 * var(--px), 10vmin, 120px);
    --target-main: clamp(68 * var(--px), 15vmin, 170px);
    --text: clamp(0.9375rem, 2.9vmin, 2.2rem);
    --text-small: clamp(0.8125rem, 2.3vmin, 1.7rem);
    --text-title: clamp(1.125rem, 4.6vmin, 3.4rem);
    --bubble-text: clamp(0.9375rem, 3.1vmin, 2.4rem);
    --guide-size: calc(var(--target) * 1.4);
    --horizon: calc(var(--safe-top) + var(--target) + var(--gap-small) + 2px);
    position: fixed;
    inset: 0;
    isolation: isolate;
    display: grid;
    grid-template:
      'back title title mute' auto
      'stage stage stage stage' minmax(0, 1fr)
      'guide guide button button' auto / auto minmax(0, 1fr) calc(
        var(--target-main) - var(--target) - var(--gap)
      )
      auto;
    align-items: center;
    gap: var(--gap);
    padding: calc(var(--safe-top) + var(--gap-small)) calc(var(--safe-right) + var(--gap))
      calc(var(--safe-bottom) + var(--gap)) calc(var(--safe-left) + var(--gap));
    font-size: var(--text);
  }

  .back {
    grid-area: back;
    display: flex;
  }

  .mute {
    grid-area: mute;
    display: flex;
    justify-self: end;
  }

  h1 {
    grid-area: title;
    font-size: var(--text-title);
    text-align: center;
  }

  .guide {
    grid-area: guide;
  }

  .no-button .guide {
    grid-column: 1 / -1;
  }

  .stage {
    grid-area: stage;
    container-type: size;
    align-self: stretch;
    margin-top: var(--gap-small);
  }

  .button {
    grid-area: button;
    display: flex;
    place-self: end;
  }

  /* A phone held upright: the bubble needs the whole width, and keeps its height so that nothing jumps. */
  @media (max-width: 560px) and (orientation: portrait) {
    main {
      --guide-size: calc(52 * var(--px));
      --gap-small: 3px;
      grid-template:
        'back title mute' auto
        'guide guide guide' minmax(86px, auto)
        'stage stage stage' minmax(0, 1fr)
        'button button button' auto / auto minmax(0, 1fr) auto;
    }

    .no-button {
      grid-template-rows: auto minmax(70px, auto) minmax(0, 1fr);
    }
  }

  /* A phone on its side: the turtle takes the title's place. */
  @media (max-height: 480px) and (orientation: landscape) {
    main {
      --guide-size: calc(58 * var(--px));
      grid-template:
        'back guide mute' 62px
        'stage stage button' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    }

    h1 {
      position: absolute;
      clip-path: inset(50%);
    }

    .no-button .guide {
      grid-column: guide;
    }

    .no-button .stage {
      grid-column: 1 / -1;
    }
  }
</style>
