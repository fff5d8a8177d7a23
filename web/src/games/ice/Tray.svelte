<!-- @component The wooden tray: both dice, the dots still to spend and, on a question mark, the switch. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { spriteImage } from '$shared/art.svelte';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import Die from './Die.svelte';
  import { UMBRELLA } from './pictures';
  import type { Scene } from './scene.svelte';
  import ToolSwitch from './ToolSwitch.svelte';
  import type { Turn } from './turn.svelte';

  let { scene, turn }: { scene: Scene; turn: Turn } = $props();

  /** The moves that a hint cannot point at on the board. */
  const STOPS = [
    { move: 'done', icon: 'common/icon-check', label: 'ice-done' },
    { move: 'leave', icon: UMBRELLA, label: 'ice-leave' },
  ];

  /** A puzzle's dice stay after its turn, as the guide is about to talk of them. */
  const posed = untrack(() => scene.sitting.puzzle && scene.view);
  const landed = $derived(scene.view.white || !posed ? scene.view : posed);
  const { white, blue } = $derived(scene.tumbling ?? landed);
  const rolled = $derived((landed.white?.dots ?? 0) + (landed.blue?.dots ?? 0));
  const thrown = $derived(rolled && rolled + (scene.sitting.snapshot.perks[scene.view.seat]?.dots ?? 0));
  const columns = $derived(thrown <= 3 ? 3 : Math.min(Math.ceil(thrown / 2), 6));
  const isToThrow = $derived(turn.canAct && turn.choices.moves.includes('throw'));
  /** The weather comes before the dots, so they must wait. */
  const areDotsWaiting = $derived(scene.view.phase === 'weather' && scene.view.dots > 0);
  const stop = $derived(
    scene.sitting.mode === 'replay' ? STOPS.find(({ move }) => turn.hint.includes(move)) : undefined,
  );
  const label = $derived.by(() => {
    const { white, blue, dots } = scene.view;
    if (!white) return t('ice-dice-waiting');
    return t('ice-dice', { symbol: white.symbol, weather: blue?.symbol ?? 'none', dots });
  });
</script>

{#snippet dice()}
  <span class="die" data-spot="die white">
    <Die colour="white" face={white} />
  </span>
  <span class="die" data-spot="die blue"><Die colour="blue" face={blue} /></span>
{/snippet}

<div class="tray">
  {#if scene.sitting.mode === 'play'}
    <!-- The main button throws too, and serves the keyboard; this is for the hand that reaches for the dice. -->
    <button
      type="button"
      class={['dice', { ready: isToThrow }]}
      tabindex="-1"
      aria-label={label}
      data-dice
      onclick={() => turn.throwDice()}
    >
      {@render dice()}
    </button>
  {:else}
    <div class="dice" role="img" aria-label={label}>{@render dice()}</div>
  {/if}
  <div class="groove rest-of-row" data-dots={scene.view.dots}>
    <div
      class={['dots', { few: thrown <= 6, waiting: areDotsWaiting }]}
      style:--mitten={spriteImage('house/help-1')}
      style:--count={thrown}
      style:--columns={columns}
      style:--rows={Math.ceil(thrown / columns)}
    >
      {#each { length: thrown }, dot (dot)}
        <span class={['dot', { spent: dot >= scene.view.dots, given: dot >= rolled }]} data-spot="dot {dot}"
        ></span>
      {/each}
    </div>
  </div>
  {#if turn.hasSwitch}<ToolSwitch {turn} />{/if}
  {#if stop}
    <span class="stop" data-pointing={stop.move}>
      <Sprite name={stop.icon} size="var(--die)" label={t(stop.label)} />
    </span>
  {/if}
</div>

<style>
  .tray {
    display: flex;
    align-items: center;
    gap: var(--gap-small);
    width: var(--tray-width);
    padding: calc(var(--die) * 0.08) var(--gap-small) calc(var(--die) * 0.13);
    border: var(--outline);
    border-radius: calc(var(--die) * 0.32);
    background: var(--wood);
    box-shadow:
      inset 0 calc(var(--die) * -0.08) 0 var(--wood-shade),
      inset 0 3px 0 var(--wood-light);
  }

  .dice {
    z-index: 1;
    display: flex;
    flex: none;
    gap: 2px;
    border-radius: calc(var(--die) * 0.24);
  }

  .die {
    width: var(--die);
    height: var(--die);
  }

  .ready {
    background: var(--sun);
    box-shadow: 0 0 0 4px var(--sun);
  }

  .waiting {
    opacity: 0.4;
  }

  .stop {
    border: var(--outline);
    border-radius: 50%;
    background: var(--sun);
  }

  .ready .die {
    animation: fidget calc(1.6s * var(--pace)) ease-in-out infinite;
  }

  .ready .die:last-child {
    animation-delay: 0.12s;
  }

  .groove {
    height: calc(var(--die) * 0.9);
    border: 2px solid var(--ink);
    border-radius: calc(var(--die) * 0.26);
    background: var(--cream);
    container-type: size;
  }

  .dots {
    --cell: min(92cqw / var(--columns), 90cqh / max(var(--rows), 1.5));
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    width: calc(var(--cell) * var(--columns) + 1px);
    height: 100%;
    margin: auto;
  }

  @container (min-aspect-ratio: 2.4) {
    .few {
      --cell: min(92cqw / max(var(--count), 1), 62cqh);
      width: auto;
    }
  }

  .dot {
    width: calc(var(--cell) * 0.84);
    height: calc(var(--cell) * 0.84);
    margin: calc(var(--cell) * 0.08);
    border-radius: 50%;
    background: var(--cream-shade);
  }

  .dot::after {
    content: '';
    display: block;
    height: 100%;
    border-radius: 50%;
    background: var(--ink);
    transition: transform var(--time) var(--ease);
  }

  /* What the helping hand gave is its mitten, and no pip of a die. */
  .given::after {
    background: var(--mitten) center / contain no-repeat;
    border-radius: 0;
    transform: scale(1.3);
  }

  .spent::after {
    transform: scale(0);
  }

  @keyframes fidget {
    10%,
    30% {
      transform: translateY(-8%) rotate(-9deg);
    }

    20% {
      transform: translateY(-8%) rotate(9deg);
    }

    40% {
      transform: none;
    }
  }

  @media (orientation: landscape) and (max-height: 520px) {
    .tray {
      flex-wrap: wrap;
      align-self: end;
      justify-content: center;
      gap: 2px var(--gap-small);
    }
  }
</style>
