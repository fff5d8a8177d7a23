<!-- @component An experiment at her own pace. Once it is done, she may do it again, or make one up in the free lab. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { go } from '$shared/route.svelte';
  import { savedClass } from '$shared/saves/classes';
  import { t } from '$shared/text';
  import { unfinished } from '$shared/unfinished';
  import Answers from '$shared/dice/Answers.svelte';
  import DiceScreen from '$shared/dice/DiceScreen.svelte';
  import Stage from '$shared/dice/Stage.svelte';
  import { onErrand, sendOn } from '../../lab/errand';
  import { EXPERIMENTS } from '../../lab/experiments';
  import FreeLab from '../../lab/free/FreeLab.svelte';
  import { leaveBy } from '../../lab/visit';
  import type { PupilView } from '../line.svelte';
  import type { Asker } from './asker';

  interface Props {
    view: PupilView;
    step: { name: string; experiment: string };
    asker: Asker;
  }

  let { view, step, asker }: Props = $props();

  const { name, experiment } = untrack(() => step);
  const Running = EXPERIMENTS.get(experiment);
  const CHOICES = [
    { value: 'story', label: { id: 'lab-action-retry' }, picture: `lab/story-${experiment}` },
    { value: 'free', label: { id: 'lab-free' }, picture: 'common/lab' },
  ] as const;

  /** What waits for the pause to end. */
  let waiting: (() => void)[] = [];
  let isDone = untrack(() => view.has_finished);

  sendOn({
    name: untrack(() => `${view.code}-${view.you.id}-${name}`),
    child: untrack(() => savedClass(view.code).profile),
    resumed: () => (view.paused ? new Promise((resume) => waiting.push(resume)) : undefined),
    onfinished() {
      isDone = true;
      if (!view.has_finished) void asker.finish(name);
    },
  });

  const journal = unfinished(onErrand(`lab-${experiment}`));
  const keptPlace = unfinished<'free'>(onErrand('class-place'));

  let place = $state<'story' | 'free' | 'done'>(
    !isDone || journal.read() ? 'story' : (keptPlace.read() ?? 'done'),
  );
  let round = $state(0);

  const hasFinished = $derived(view.has_finished);

  /** The teacher has erased the step, so that it is done anew. */
  function beginAgain(): void {
    journal.forget();
    [isDone, place] = [false, 'story'];
    round += 1;
  }

  $effect(() => {
    if (!hasFinished && isDone) untrack(beginAgain);
  });

  $effect(() => {
    if (view.paused) return;
    for (const resume of waiting) resume();
    waiting = [];
  });

  $effect(() => (place === 'free' ? keptPlace.keep(place) : keptPlace.forget()));

  $effect(() =>
    leaveBy(() => {
      if (!isDone) return go();
      journal.forget();
      place = 'done';
    }),
  );
</script>

{#snippet board()}
  <Answers answers={CHOICES} picked={null} onpick={({ value }) => (place = value)} suggests={false} />
{/snippet}

{#if place === 'story'}
  {#key round}<Running />{/key}
{:else if place === 'free'}
  <FreeLab path={[]} />
{:else}
  <DiceScreen
    title={t(`lab-title-${experiment}`)}
    line={{ id: 'unit-finished', picture: 'common/star', mood: 'joy' }}
    onback={() => go()}
  >
    <Stage {board} isBare />
  </DiceScreen>
{/if}
