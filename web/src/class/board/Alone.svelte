<!-- @component A lesson on one projector, with no devices: hands are counted, and dice thrown or tapped in, here. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { attempt } from '$shared/attempt';
  import { go, goInstead } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import { showSecondLanguage, t } from '$shared/text';
  import { Button, Dialog, RoundButton } from '$shared/ui';
  import { throwsOf } from '$shared/dice/requests';
  import { countOf, emptied, outcomesOf, rowsOf, withThrows, type Counted } from '$shared/dice/tally';
  import { gameOf, isCheck, keyOf, toPlan, wasTaken, type Lesson } from '../lessons/lessons';
  import Game from '../Game.svelte';
  import { stepsOf, usual } from '../course';
  import { ownSecond } from '../second-language.svelte';
  import SecondLanguage from '$shared/ui/SecondLanguage.svelte';
  import { lineOf, oddsFor, type Throws } from '../steps';
  import { fromZero, isBlank, keptCounts, openedAt, type Counts } from './counts';
  import Watching from './Watching.svelte';
  import DicePad from './DicePad.svelte';
  import Frame from './Frame.svelte';
  import Pooled from './Pooled.svelte';
  import Question from './Question.svelte';

  let { lesson, name }: { lesson: Lesson; name?: string } = $props();

  const MOST_CHARTS = 40;

  /** With no tables, there are no casts to pool. */
  const steps = $derived(stepsOf(lesson).filter(({ kind }) => kind !== 'casts'));
  const step = $derived(steps.find((each) => each.name === name) ?? steps[0] ?? usual('tables'));

  const kept = untrack(() => keptCounts(lesson));
  let counts = $state.raw(untrack(open));
  let answered = $state<string>();
  let isChoosingLanguage = $state(false);

  showSecondLanguage(() => ownSecond.code);

  const { taps, earlier } = $derived(counts);
  const counted = $derived((taps[step.name] ?? []).flat());

  function open(): Counts {
    const found = kept.read() ?? { taps: {} };
    const isReload = found.isOpen && !wasTaken(['class', 'lesson', keyOf(lesson), step.name]);
    return isReload ? found : openedAt(step.name, lesson, found);
  }

  $effect(() => kept.keep({ ...counts, isOpen: true }));
  onDestroy(() => kept.keep({ ...kept.read()!, isOpen: false }));

  function keep(name: string, changed: number[][]): void {
    counts = { taps: { ...taps, [name]: changed }, earlier };
  }

  function add(name: string, values: number[]): void {
    play('die');
    keep(name, [...(taps[name] ?? []), values]);
  }

  async function addThrows(step: Throws, throws: readonly Counted[]): Promise<void> {
    const outcomes = outcomesOf((await oddsFor(step)).columns);
    const placeOf = (one: Counted) =>
      outcomes.findIndex(({ total, hit }) => total === one.total && hit === one.hit);
    add(step.name, throws.map(placeOf));
  }

  /** As many as one child, or pair, would throw. */
  async function throwDice(step: Throws): Promise<void> {
    await addThrows(step, await throwsOf(step.cast, step.times - (counted.length % step.times)));
  }

  function turn(by: number): void {
    const next = steps[steps.indexOf(step) + by];
    if (next) return goInstead('class', 'lesson', keyOf(lesson), next.name);
    if (by > 0) kept.keep(fromZero(counts));
    toPlan(lesson);
  }

  /** In a tab of its own, so that the lesson keeps its place. */
  function openGame(): void {
    const to = gameOf(step) ?? '';
    if (!window.open(`${location.href.split('#')[0]}#/${to}`)) go(...to.split('/'));
  }

  const timesIn = (values: number[], value: number) => values.filter((each) => each === value).length;
  const hasRoom = (step: Throws) => counted.length < MOST_CHARTS * step.times;
</script>

{#snippet footer()}
  <RoundButton icon="common/icon-close" label={t('class-to-plan')} onclick={() => toPlan(lesson)} />
  <RoundButton icon="common/icon-back" label={t('class-previous')} onclick={() => turn(-1)} />
  <RoundButton
    icon="common/icon-globe"
    label={t('second-title')}
    onclick={() => (isChoosingLanguage = true)}
  />
  <span class="tools centred-row">
    {#if earlier && isBlank(taps)}
      <Button
        icon="common/icon-undo"
        label={t('class-bring-back')}
        onclick={() => (counts = { taps: earlier })}
      />
    {:else if step.kind === 'vote' || step.kind === 'throw'}
      <RoundButton
        icon="common/icon-undo"
        label={t('table-undo')}
        inactive={!counted.length}
        data-repeats
        onclick={() => keep(step.name, taps[step.name]!.slice(0, -1))}
      />
    {/if}
    {#if step.kind === 'vote' && step.right && !isCheck(lesson)}
      <Button icon="common/icon-eye" label={t('class-show-answer')} onclick={() => (answered = step.name)} />
    {:else if step.kind === 'throw'}
      <Button
        icon="common/dice"
        label={t('lab-throw-times', { count: step.times })}
        tone="sea"
        data-repeats
        onclick={() => hasRoom(step) && attempt(() => throwDice(step))}
      />
    {:else if step.kind === 'tables'}
      <Button icon="common/icon-play" label={t('unit-play-here')} tone="sea" onclick={openGame} />
    {/if}
  </span>
  <Button icon="common/icon-next" label={t('class-next')} tone="sun" onclick={() => turn(1)} />
{/snippet}

{#key step.name}
  {#if step.kind === 'watch'}
    <Watching name={step.experiment} {footer} />
  {:else if step.kind === 'vote'}
    <Frame line={lineOf(step)} {footer}>
      <div class="both stack">
        <Question
          step={answered === step.name ? step : { ...step, right: '' }}
          votes={step.answers.map((_, at) => timesIn(counted, at))}
          onhand={(at) => add(step.name, [at])}
        />
        <p>{t(isCheck(lesson) ? 'unit-eyes-closed' : 'class-count-hands')}</p>
      </div>
    </Frame>
  {:else if step.kind === 'throw'}
    <Frame line={lineOf(step)} {footer}>
      {#await oddsFor(step) then { columns }}
        {const outcomes = $derived(outcomesOf(columns))}
        {const countsOf = (places: number[]) => {
          const seen = withThrows(
            emptied(columns),
            places.map((at) => outcomes[at]),
          );
          return { counts: seen.map(countOf), caught: seen.map(({ hits }) => hits) };
        }}
        <div class="both stack">
          <div class="charts"><Pooled {step} throwers={rowsOf(counted, step.times).map(countsOf)} /></div>
          <DicePad cast={step.cast} {outcomes} onthrow={(one) => hasRoom(step) && addThrows(step, [one])} />
        </div>
      {/await}
    </Frame>
  {:else if step.kind === 'tables'}
    <Frame line={{ id: 'unit-play-together' }} {footer}><Game {step} size="55cqmin" /></Frame>
  {/if}
{/key}

{#if isChoosingLanguage}
  <Dialog title={t('second-title')} icon="common/icon-globe" onclose={() => (isChoosingLanguage = false)}>
    <SecondLanguage label={t('second-on-paper')} bind:value={ownSecond.code} />
  </Dialog>
{/if}

<style>
  .both {
    grid-template-rows: minmax(0, 1fr) auto;
    height: 100%;
  }

  .charts {
    container-type: size;
  }

  p {
    color: var(--ink-soft);
    text-align: center;
  }

  .tools {
    flex: 1;
    gap: var(--gap-small);
  }
</style>
