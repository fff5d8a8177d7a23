<!-- @component While somebody else plays, each person at this device may guess "catch or miss" at her side of it. -->
<script lang="ts">
  import { innerWidth } from 'svelte/reactivity/window';
  import { passing } from '$shared/input';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { play } from '$shared/sound';
  import { nameOf, Portrait, seatColour } from '$shared/table';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { faceOf } from '../games';

  let { sitting }: { sitting: LiveSitting } = $props();

  const NARROW = 600;

  const { players, game, seat: onTurn } = $derived(sitting.snapshot);
  const { guesses, playback } = $derived(sitting);
  const face = $derived(faceOf(game));
  const here = $derived([...players.keys()].filter((seat) => sitting.isHere(seat)));
  const actor = $derived(playback.actor ?? onTurn);
  const isLate = $derived(guesses.settled === playback.happening);
  /** The buttons lie over the table. So while somebody here is on turn, they come only for her try. */
  const isOpen = $derived(
    !here.includes(actor) ||
      (face.tries.includes(playback.happening?.kind ?? '') &&
        (!isLate || Object.keys(guesses.outcomes).length > 0)),
  );
  /** A phone has room at one side only. */
  const sides = $derived((innerWidth.current ?? 0) < NARROW ? 1 : 2);

  function guess(event: Event, seat: number, catches: boolean): void {
    event.stopPropagation(); // Any other tap would skip the very throw that she is guessing at.
    if (isLate) return;
    play('tap');
    guesses.waiting[seat] = catches;
  }

  $effect(() => {
    if (here.includes(actor)) delete guesses.waiting[actor];
  });
</script>

{#each [0, 1] as side (side)}
  <div class={['side', { right: side === 0 }]} data-no-gesture>
    {#each here.filter((_, at) => at % sides === side) as seat (seat)}
      {#if isOpen && seat !== actor}
        {const player = $derived(players[seat]!)}
        <div
          class="guesser"
          role="group"
          aria-label={t('guess-title', { name: nameOf(player) })}
          style:--colour={seatColour(player.colour)}
          {@attach passing}
        >
          {#if here.length > 1}<Portrait
              {player}
              figure={face.figure}
              size="calc(var(--button) * 0.6)"
            />{/if}
          {#each [true, false] as catches (catches)}
            <button
              type="button"
              aria-label={t(catches ? 'guess-catch' : 'guess-miss')}
              aria-pressed={guesses.waiting[seat] === catches}
              aria-disabled={isLate}
              data-guess="{seat} {catches}"
              onclick={(event) => guess(event, seat, catches)}
            >
              <Sprite name={catches ? face.prize : face.blank} size="74%" />
              <span class="mark">
                <Sprite name="signs/{guesses.waiting[seat] === catches ? 'yes' : 'ask'}" />
              </span>
            </button>
          {/each}
          {#key guesses.outcomes[seat]}
            {#if guesses.outcomes[seat]?.isRight}<span class="star"><Sprite name="common/star" /></span>{/if}
          {/key}
        </div>
      {/if}
    {/each}
  </div>
{/each}

<style>
  /* The first lies over the main button, which is of no use while she waits. */
  .side {
    --button: max(var(--target-min), var(--target));
    position: absolute;
    inset: 22% auto calc(var(--safe-bottom) + 4px) calc(var(--safe-left) + 4px);
    z-index: calc(var(--layer-flight) - 1);
    display: flex;
    flex-wrap: wrap;
    flex-direction: column-reverse;
    gap: 4px;
    pointer-events: none;
  }

  .right {
    flex-wrap: wrap-reverse;
    right: calc(var(--safe-right) + 4px);
    left: auto;
  }

  .guesser {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 5px;
    padding: 5px;
    border: var(--outline);
    border-radius: var(--radius-round);
    background: var(--colour);
    pointer-events: auto;
    animation: come 0.25s var(--bounce);
  }

  button {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--button);
    height: var(--button);
    border: var(--outline);
    border-radius: 50%;
    background: var(--cream);
  }

  [aria-pressed='true'] {
    background: var(--jelly-green-pale);
  }

  [aria-disabled='true'] {
    opacity: 0.55;
  }

  .mark {
    position: absolute;
    top: 0;
    right: -4%;
    width: 40%;
    height: 40%;
    border-radius: 50%;
    background: var(--white);
    box-shadow: 0 0 0 2px var(--ink);
  }

  .star {
    position: absolute;
    top: 25%;
    width: var(--button);
    height: var(--button);
    opacity: 0;
    pointer-events: none;
    animation: rise 1.1s ease-out;
  }

  @keyframes come {
    from {
      opacity: 0;
    }
  }

  @keyframes rise {
    from,
    70% {
      opacity: 1;
    }
    to {
      transform: translate(0, -180%) scale(1.5) rotate(25deg);
    }
  }
</style>
