<!--
@component Asks how the real dice fell, with one tap for each die. The last tap sends the throw.
It lies over the foot of the table, where it also hides a hand of cards from those who gather round. With no cards to
hide it is `low`, and covers only the table's own controls, so that she can see the board.
-->
<script lang="ts" module>
  import { FLAG } from '$shared/schemas';
  import { stored } from '$shared/storage';

  /** The family throws ordinary dice in place of those with pictures, which few have made. */
  const ordinaryDice = stored('ordinary-dice', { version: 1, schema: FLAG, fresh: () => true });
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Pad from '$shared/dice/Pad.svelte';
  import { isUsingKeys } from '$shared/input';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { characterOf, Guide, isRobot, nameOf, Portrait, seatColour, type GameParts } from '$shared/table';
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';
  import { faceOf } from '../../games';
  import DieFace from './DieFace.svelte';
  import { diceToAsk, faceName, outcomesOf } from './faces';

  let { sitting, parts }: { sitting: LiveSitting; parts: GameParts } = $props();

  const { game, players, seat, dice, dice_due: due } = untrack(() => sitting.snapshot);
  const { guide, figure, hasCards } = faceOf(game);
  const player = players[seat];
  const asked = diceToAsk(dice, due!.times);
  const hasPictures = dice.some(({ colour }) => colour);

  let sheet: HTMLElement;
  let tapped = $state.raw<number[]>([]);
  let isOrdinary = $state(ordinaryDice.read());

  const die = $derived(asked[Math.min(tapped.length, asked.length - 1)]);
  const prompt = $derived.by(() => {
    if (tapped.length > 0) return { id: 'real-dice-next', picture: 'house/any-face' };
    const params = { count: asked.length, name: nameOf({ ...player, person: !player.bot }) };
    if (isRobot(player)) return { id: 'real-dice-throw-for', params, picture: characterOf(player, figure) };
    return { id: 'real-dice-throw', params, picture: 'house/real-dice' };
  });

  onMount(() => {
    if (isUsingKeys()) sheet.querySelector<HTMLElement>('[data-side]')?.focus();
    // Guesses must come before the dice leave her hand.
    if (parts.isThrowATry) void sitting.guesses.invite(figure);
  });

  async function tapIn(side: number): Promise<void> {
    if (parts.isThrowATry) sitting.guesses.close();
    sitting.say(null);
    tapped = [...tapped, side];
    if (tapped.length < asked.length) return;
    await sitting.tellDice(outcomesOf(dice, due!, tapped));
    tapped = [];
  }

  function takeBack(): void {
    if (tapped.length > 0) tapped = tapped.slice(0, -1);
    else sitting.undo();
  }
</script>

<div
  class={['sheet', { low: !hasCards }]}
  style:--colour={seatColour(player.colour)}
  data-real-dice={seat}
  data-no-gesture
  bind:this={sheet}
>
  <div class="parts">
    <div class="guide"><Guide {sitting} {guide} {prompt} /></div>
    <div class={['fallen', { many: asked.length > 4 }]}>
      <Portrait {player} {figure} size="var(--target)" />
      <ol class="centred-row rest-of-row" aria-hidden="true">
        {#each asked as each, place (place)}
          <li class={{ next: place === tapped.length, waiting: place >= tapped.length }}>
            <DieFace {parts} die={each} side={tapped[place]} />
          </li>
        {/each}
      </ol>
      {#if hasPictures}
        <RoundButton
          icon={isOrdinary ? `${game}/dice` : 'common/icon-dice'}
          label={t(isOrdinary ? 'real-dice-pictured' : 'real-dice-ordinary')}
          onclick={() => ordinaryDice.write((isOrdinary = !isOrdinary))}
        />
      {/if}
    </div>
    <div class="keys">
      <Pad
        sides={isOrdinary ? undefined : die.faces.map(({ sides }) => sides[0])}
        labelOf={(side) => faceName(isOrdinary ? { ...die, colour: null } : die, side)}
        isDone={sitting.busy}
        mayUndo={!sitting.busy && (tapped.length > 0 || sitting.mayUndo)}
        onface={tapIn}
        onundo={takeBack}
      >
        {#snippet picture(side)}<DieFace {parts} {die} {side} {isOrdinary} />{/snippet}
      </Pad>
    </div>
  </div>
</div>

<style>
  .sheet {
    --from: translate(0, 24px);
    --target: clamp(48 * var(--px), 8vmin, 72px);
    --key: clamp(var(--target-min), min(17vw, 9.4vh), 104px);
    position: absolute;
    inset: auto 0 0;
    z-index: 5;
    padding: var(--gap) calc(var(--gap-small) + var(--safe-right)) var(--gap) var(--gap-small);
    border-top: var(--outline);
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--ice);
    box-shadow: inset 0 6px 0 var(--colour);
    animation: appear-from var(--time) var(--ease);
  }

  .parts {
    display: grid;
    grid-template: 'guide' minmax(calc(var(--target) + 16px), auto) 'fallen' auto 'keys' auto / minmax(
        0,
        1fr
      );
    align-items: center;
    gap: var(--gap-small) var(--gap-large);
    max-width: 60em;
    margin: auto;
  }

  .guide {
    grid-area: guide;
  }

  .fallen {
    --slot: calc(var(--target) * 0.92);
    display: flex;
    grid-area: fallen;
    align-items: center;
    gap: var(--gap-small);
    padding-inline: var(--gap-small);
  }

  .many {
    --slot: calc(var(--target) * 0.56);
  }

  ol {
    gap: var(--gap-small);
    min-height: var(--target);
    padding: var(--gap-small);
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--wood);
  }

  li {
    width: var(--slot);
    height: var(--slot);
  }

  .waiting {
    opacity: 0.45;
  }

  .next {
    --to: translate(0, -8%) rotate(-8deg);
    opacity: 1;
    animation: move-to calc(0.5s * var(--pace)) ease-in-out infinite alternate;
  }

  .keys {
    grid-area: keys;
    container-type: inline-size;
  }

  @media (orientation: portrait) and (min-width: 410px) {
    .sheet {
      --key: min(12.2vw, 104px);
    }
  }

  @media (orientation: landscape) {
    .sheet {
      --key: clamp(var(--target-min), min(9vw, 14vh), 104px);
      padding-block: calc(var(--gap-small) + 6px) calc(var(--gap-small) + var(--safe-bottom));
    }

    .parts {
      grid-template:
        'guide fallen' minmax(calc(var(--target) + 16px), auto) 'keys keys' auto / minmax(0, 3fr)
        minmax(0, 2fr);
    }
  }

  /* The table's top row shows whose turn it is. */
  .low .fallen > :global(:first-child) {
    display: none;
  }

  .low .fallen {
    padding: 0;
  }

  .low .keys {
    container-type: normal;
  }

  .low .keys :global(.pad) {
    --between: 6px;
    padding: 0;
  }

  /* As high as the guide and the dice of an upright table. */
  @media (orientation: portrait) {
    .low {
      --key: clamp(var(--target-min), (100vw - 52px) / 7.2, 88px);
      height: calc(
        max(80 * var(--px), var(--target-main) * 0.85) + var(--target-main) + var(--gap-small) +
          var(--safe-bottom)
      );
      padding: calc(var(--gap-small) + 6px) var(--gap-small) calc(var(--gap-small) + var(--safe-bottom));
    }

    .low .parts {
      grid-template: 'guide fallen' minmax(0, 1fr) 'keys keys' auto / minmax(0, 1fr) auto;
      gap: 2px var(--gap);
      height: 100%;
    }
  }

  @media (orientation: portrait) and (max-width: 560px) {
    .low {
      --target: var(--target-min);
      --bubble-text: 0.875rem;
    }

    .low .fallen {
      --slot: calc(26 * var(--px));
      flex-direction: column;
      gap: 2px;
    }

    .low ol {
      flex: none;
      min-height: 0;
      padding: 2px 4px;
    }
  }

  @media (orientation: landscape) {
    .low {
      --target: clamp(var(--target-min), 5vw, 72px);
      --key: clamp(var(--target-min), 5.2vw, 80px);
      --guide-size: calc(var(--target) * 0.9);
      --bubble-text: clamp(0.9375rem, 1.6vw, 1.5rem);
      height: calc(var(--target-main) + var(--gap-small) + var(--safe-bottom));
    }

    .low .parts {
      grid-template: 'guide fallen keys' minmax(0, 1fr) / minmax(0, 1fr) auto auto;
      gap: var(--gap);
      max-width: 72em;
      height: 100%;
    }
  }

  /* A phone on its side has its controls beside the board. */
  @media (orientation: landscape) and (max-height: 520px) {
    .low {
      --key: clamp(var(--target-min), 14vh, 60px);
      left: auto;
      width: calc(254px + var(--safe-right));
      height: auto;
      border-left: var(--outline);
      border-top-right-radius: 0;
    }

    .low .parts {
      grid-template: 'guide' auto 'fallen' auto 'keys' auto / minmax(0, 1fr);
      gap: var(--gap-small);
    }

    .low .fallen {
      --slot: calc(30 * var(--px));
    }

    .low .keys {
      container-type: inline-size;
    }
  }

  /* Where the bubble is narrow, its sentence takes a line of its own. */
  @media (orientation: landscape), (max-width: 560px) {
    .low .guide :global(.guide > img),
    .low .guide :global(.tail) {
      display: none;
    }

    .low .guide :global(.pictured .bubble) {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0;
    }

    .low .guide :global(.pictured) {
      --word: max(34 * var(--px), min(3.2vw, 5vh));
    }

    .low .guide :global(.pictured p) {
      flex-basis: 100%;
      order: -1;
      padding: 0;
    }
  }
</style>
