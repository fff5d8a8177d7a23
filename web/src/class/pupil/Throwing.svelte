<!-- @component A pupil's throws, on the screen or with real dice, beside her own chart. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { announce } from '$shared/announce';
  import { pace } from '$shared/pace';
  import { Die } from '$shared/pieces';
  import { go } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';
  import Histogram from '$shared/dice/Histogram.svelte';
  import Pad from '$shared/dice/Pad.svelte';
  import DiceScreen from '$shared/dice/DiceScreen.svelte';
  import Stage from '$shared/dice/Stage.svelte';
  import { emptied, withThrows } from '$shared/dice/tally';
  import Tries from '$shared/dice/Tries.svelte';
  import type { Line } from '$shared/dice/line';
  import CastPicture from '../CastPicture.svelte';
  import type { PupilView } from '../line.svelte';
  import { colourOf, lineOf, oddsFor, titleOf, type Throws } from '../steps';
  import type { Asker } from './asker';

  let { view, step, asker }: { view: PupilView; step: Throws; asker: Asker } = $props();

  const TUMBLE_MS = 520;
  const MOST_JARS = 10;

  const { name, cast, times, chart } = untrack(() => step);
  const odds = untrack(() => oddsFor(step));
  const colour = colourOf(cast.size);

  /** While the dice tumble, her throws as they were: the answer comes before they land. */
  let held = $state.raw<PupilView['throws'] | null>(null);
  /** Of real dice, those that she has tapped in so far. */
  let tapped = $state.raw<number[]>([]);

  const throws = $derived(held ?? view.throws);
  const last = $derived(tapped.length ? undefined : throws.at(-1));
  const isDone = $derived(throws.length >= times);
  const line = $derived.by((): Line => {
    if (isDone) return { id: 'class-thrown', picture: 'common/icon-tv', mood: 'joy' };
    return view.real_dice ? { id: 'class-tap-in', picture: 'common/hand' } : lineOf(step);
  });

  function tell(): void {
    if (!last) return;
    const fate = `lab-free-one-${last.hit ? 'caught' : last.torn.length ? 'torn' : 'missed'}`;
    announce(t(chart === 'catches' ? fate : 'lab-dice-show', { dice: last.dice }));
    play(isDone ? 'hit' : chart === 'catches' && !last.hit ? 'plop' : 'bubble');
  }

  async function throwDice(): Promise<void> {
    if (held) return;
    [held, tapped] = [view.throws, []];
    play('shake');
    await Promise.all([asker.throwDice(name), pace.wait(TUMBLE_MS)]);
    held = null;
    tell();
  }

  async function tapIn(face: number): Promise<void> {
    const dice = [...tapped, face];
    tapped = dice.length < cast.dice ? dice : [];
    if (dice.length < cast.dice) return;
    await asker.throwDice(name, dice);
    tell();
  }

  function takeBack(): void {
    if (tapped.length) tapped = [];
    else void asker.takeBack(name);
  }
</script>

{#snippet water()}
  {#if chart === 'catches' && !tapped.length}
    <CastPicture {cast} thrown={last} rolling={!!held} />
  {:else}
    <div class={['dice', { many: cast.dice > 2 }]}>
      {#each { length: cast.dice }, place (place)}
        <span class={{ untold: view.real_dice && !held && !last && place >= tapped.length }}>
          <Die face={(last?.dice ?? tapped)[place]} rolling={!!held} {place} />
        </span>
      {/each}
    </div>
  {/if}
{/snippet}

{#snippet board()}
  <div class="own spread" data-thrown={throws.length}>
    <p>{t('lab-score', { hits: throws.length, count: times })}</p>
    <div class="chart">
      {#if chart === 'catches' && cast.dice === 1 && times <= MOST_JARS}
        <Tries {colour} places={times} {throws} />
      {:else}
        {#await odds then { columns }}
          <Histogram
            seen={withThrows(emptied(columns), throws)}
            exact={columns}
            showExact={false}
            kind={chart}
          />
        {/await}
      {/if}
    </div>
    {#if view.real_dice}
      <div class="keys">
        <Pad
          {isDone}
          takesDoubles={cast.dice > 1}
          mayUndo={tapped.length > 0 || !!last?.real}
          onface={tapIn}
          onundo={takeBack}
        />
      </div>
    {/if}
  </div>
{/snippet}

<DiceScreen title={titleOf(step)} {line} onback={() => go()}>
  <Stage {water} {board} busy={!!held} />
  {#snippet button()}
    <RoundButton
      size="main"
      icon={isDone ? 'common/icon-check' : 'common/dice'}
      label={t('lab-action-throw')}
      suggested={!isDone && !view.real_dice}
      inactive={isDone}
      sound={null}
      data-repeats
      onclick={throwDice}
    />
  {/snippet}
</DiceScreen>

<style>
  .dice {
    --die: min(42cqw, 70cqh);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4cqw;
    height: 100%;
  }

  .many {
    --die: min(44cqw, 22cqh);
    flex-wrap: wrap;
    align-content: center;
    gap: 2cqmin;
  }

  @container (min-aspect-ratio: 1 / 1) {
    .many {
      --die: min(21cqw, 46cqh);
    }
  }

  /* Its picture has dots, which she might take for her throw. */
  .untold {
    opacity: 0.4;
  }

  /* Straight under the chart, each key would seem to belong to the total above it. */
  .keys {
    margin-top: var(--gap-small);
    padding-bottom: var(--gap-small);
    border-radius: var(--radius-small);
    background: var(--sand);
  }

  .own {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  p {
    text-align: right;
  }

  .chart {
    container-type: size;
  }
</style>
