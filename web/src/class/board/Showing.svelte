<!-- @component The step that the teacher has chosen, on the projector. Her own computer can lead from here too. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schema } from '$shared/api';
  import { inSecond, showSecondLanguage, t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import type { Line } from '$shared/dice/line';
  import { loadLessons } from '../lessons/lessons';
  import Invitation from '../../party/Invitation.svelte';
  import Game from '../Game.svelte';
  import { ClassLine } from '../line.svelte';
  import { savedClass } from '$shared/saves/classes';
  import { dashed } from '../signs';
  import { hasOwnAnswers, lineOf } from '../steps';
  import { dayWords } from '../days';
  import { Leader } from '../teacher/leader';
  import Casts from '../results/Casts.svelte';
  import Watching from './Watching.svelte';
  import Crowd from './Crowd.svelte';
  import Done from './Done.svelte';
  import Frame from './Frame.svelte';
  import Leading from './Leading.svelte';
  import Pooled from './Pooled.svelte';
  import Question from './Question.svelte';
  import Wall from './Wall.svelte';

  let { view, line, token }: { view: Schema['ProjectorView']; line: ClassLine; token: string } = $props();

  const { code, teacher } = untrack(() => savedClass(view.code));
  const leader = untrack(() => (teacher ? new Leader(code, teacher, line) : undefined));
  const herLine = teacher ? new ClassLine(code, teacher) : undefined;
  const hers = $derived(herLine?.view?.type === 'teacher' ? herLine.view : undefined);

  const { step, pupils, stage } = $derived(view);
  const name = $derived(step.name);
  const heading = $derived.by((): Line => {
    if (step.kind === 'vote' || step.kind === 'throw') return lineOf(step);
    if (step.kind === 'watch') return { id: `lab-title-${step.experiment}` };
    if (view.awaited.length)
      return {
        id: 'meeting-come-all',
        params: { count: pupils.length, all: pupils.length + view.awaited.length },
      };
    if (step.kind === 'gather') return { id: 'class-come-all', params: { count: pupils.length } };
    return { id: step.kind === 'end' ? 'class-goodbye' : `class-step-${step.kind}` };
  });

  showSecondLanguage(() => stage.second_language);
</script>

{#snippet corner()}
  {#if step.kind === 'throw'}
    {const progress = $derived({ done: view.done, count: pupils.length })}
    <p class="finished placard with-icon" role="img" aria-label={t('class-finished', progress)}>
      <Sprite name="common/icon-check" size="1.2em" />{progress.done}/{progress.count}
    </p>
  {/if}
  {#if stage.paused}<Sprite name="common/icon-pause" size="2.2em" label={t('class-pause')} />{/if}
{/snippet}

{#snippet footer()}
  {#if step.kind === 'gather'}
    <p class="today" data-today>
      {#if view.name}<bdi>{view.name}</bdi> ·{/if}
      {dayWords(view.met_at ?? Date.now() / 1000, 'weekday')}
    </p>
  {:else if stage.door_open}
    <p class="code">{t('join-code')}: {dashed(code)}</p>
  {/if}
  {#if leader}
    {#await loadLessons() then}<Leading {view} {hers} {leader} />{/await}
  {/if}
{/snippet}

{#key name}
  {#if step.kind === 'watch' && !stage.own_pace}
    <Watching name={step.experiment} {footer} />
  {:else}
    <Frame line={heading} {corner} {footer}>
      {#if step.kind === 'gather' && stage.door_open}
        <div class={['gather spread', { both: inSecond('invite-scan') }]}>
          <div class="invitation"><Invitation {code} screen="class" hasControls={false} /></div>
          <Crowd {pupils} awaited={view.awaited} />
        </div>
      {:else if step.kind === 'vote' && !view.votes}
        <div class={['asking spread', { full: hasOwnAnswers(step) || step.about }]}>
          <Question {step} votes={null} />
          <Done id="class-voted" done={view.done} count={pupils.length} />
        </div>
      {:else if step.kind === 'vote'}
        <Question {step} votes={view.votes} />
      {:else if step.kind === 'throw'}
        <Pooled {step} throwers={pupils.map((sign) => ({ sign, counts: [], caught: [], ...sign.tally }))} />
      {:else if step.kind === 'watch'}
        <div class="finishing spread">
          <div class="centred"><Sprite name="lab/story-{step.experiment}" size="45cqh" /></div>
          <Done id="class-finished" done={view.done} count={pupils.length} />
        </div>
      {:else if step.kind === 'tables' && !view.tables.length}
        <Game {step} size="55cqmin" />
      {:else if step.kind === 'tables'}
        <Wall {view} {leader} />
      {:else if step.kind === 'casts'}
        <div class="casts"><Casts {code} {token} {line} /></div>
      {:else}
        <Crowd {pupils} />
      {/if}
    </Frame>
  {/if}
{/key}

<style>
  .gather {
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 4fr);
    gap: var(--gap);
  }

  .invitation {
    --qr: min(54cqh, 40cqw);
    --code-size: min(5.6cqw, 12cqh);
    --gap-large: 100%;
    align-self: center;
    font-size: 1.18em;
  }

  /* Two languages need the board's whole width, so they stand side by side at its top. */
  .both {
    position: relative;
    padding-top: 4.9em;
  }

  .both :global([data-how]) {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.5em;
    line-height: 1.1;
    text-align: left;
  }

  .asking {
    grid-template: minmax(0, 2fr) minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--gap);
    text-align: center;
  }

  .full {
    grid-template-rows: minmax(0, 3fr) minmax(0, 1fr);
  }

  .finished {
    flex: none;
  }

  .finishing {
    grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
    gap: var(--gap);
  }

  .casts {
    height: 100%;
    font-size: 1.25em;
  }

  .today {
    flex: 1 1 8em;
    padding-left: var(--gap);
  }

  .code {
    flex: 1;
    padding-left: var(--gap);
    white-space: nowrap;
  }

  @container (max-aspect-ratio: 1 / 1) {
    .gather {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
