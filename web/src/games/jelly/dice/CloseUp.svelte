<!-- @component A throw, seen from near: the dice, their total on its way to the size, and the jellyfish. -->
<script lang="ts">
  import { fitGrid } from '$shared/fit-grid';
  import { sum } from '$shared/numbers';
  import { Die } from '$shared/pieces';
  import { t } from '$shared/text';
  import Answers from './Answers.svelte';
  import type { Attempt } from '../show/attempt';
  import { jellyName, upTo } from '../cards';
  import Climb from './Climb.svelte';
  import type { Lights } from '../turn/lights';
  import Quarry from './Quarry.svelte';
  import type { Question } from '../turn/question.svelte';

  interface Props {
    attempt: Attempt;
    isExact: boolean;
    question: Question | null;
    lights: Lights;
    /** The dice are hers to throw, by a tap on them as well as on the main button. */
    onthrow?: () => void;
  }

  let { attempt, isExact, question, lights, onthrow }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const { faces, added } = $derived(attempt);
  const grid = $derived(fitGrid(attempt.dice, { width, height }, 1, Math.max(width / 4, 84)));

  const total = $derived(sum(added.map((place) => faces[place]!)));
  const isVoid = $derived(attempt.isTorn || (isExact && total > attempt.needs));

  function markOf(place: number) {
    if (attempt.isTorn && faces[place] === 1 && added.includes(place)) return 'tears';
    if (attempt.isSorted) return added.includes(place) ? 'counts' : 'left-out';
    return attempt.result === 'hit' ? 'counts' : null;
  }
</script>

<div class="room layer holder">
  <div class="close-up" role="group" aria-label={jellyName(attempt.jellyfish, attempt.needs)} data-close-up>
    <div class="tray" bind:clientWidth={width} bind:clientHeight={height}>
      <div
        class="dice"
        role="img"
        aria-label={faces.length
          ? t('jelly-told-dice', { dice: faces })
          : t('jelly-dice', { count: attempt.dice })}
        style:--side="{Math.floor(grid.side)}px"
        style:width="{Math.floor(grid.side) * grid.columns}px"
      >
        {#each upTo(attempt.dice) as place (place)}
          <span data-spot="die {place}">
            <Die
              face={faces[place]}
              rolling={attempt.isRolling && faces[place] === undefined}
              closeUp
              mark={markOf(place)}
              counted={question?.countedOn(place)}
            />
          </span>
        {/each}
      </div>
      {#if onthrow}<button
          type="button"
          class="layer"
          tabindex="-1"
          aria-label={t('jelly-main-throw')}
          onclick={onthrow}
        ></button>{/if}
    </div>
    <div class="total">
      {#if question}
        <Answers {question} {lights} />
      {:else}
        <div aria-hidden="true">
          <Climb jellyfish={attempt.jellyfish} size={attempt.needs} {total} {isVoid} />
        </div>
      {/if}
    </div>
    <div class="jellyfish" aria-hidden="true"><Quarry {attempt} /></div>
  </div>
</div>

<style>
  .room {
    container-type: size;
  }

  .close-up {
    --bar: clamp(30 * var(--px), min(15cqh, 10cqw), 84px);
    --quarry: min(28cqw, 56cqh);
    display: grid;
    grid-template:
      'dice jellyfish' minmax(0, 1fr) 'total jellyfish' calc(var(--bar) * 2) / minmax(0, 1fr)
      auto;
    column-gap: 2cqw;
    width: min(100cqw, 270cqh + 160px);
    height: min(100cqh, 80cqw);
    padding: 3cqh 2cqw 4cqh;
    border-radius: var(--radius);
    background: rgb(190 232 248 / 88%);
    box-shadow: inset 0 0 0 var(--line) rgb(255 255 255 / 80%);
    animation: fade-in var(--time) var(--ease);
  }

  .tray {
    position: relative;
    display: grid;
    grid-area: dice;
    place-content: center;
    min-height: 0;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .dice > span {
    --die: 86%;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: var(--side);
    height: var(--side);
  }

  .total {
    grid-area: total;
  }

  .jellyfish {
    grid-area: jellyfish;
    align-self: end;
  }
</style>
