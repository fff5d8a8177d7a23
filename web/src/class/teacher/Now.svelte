<!-- @component The step that the class is at, as only the teacher sees it. -->
<script lang="ts">
  import { t, textOf } from '$shared/text';
  import { Button, Panel, Sprite, Switch } from '$shared/ui';
  import { computer } from '../../computer/computer.svelte';
  import Door from '../../computer/Door.svelte';
  import Invitation from '../../party/Invitation.svelte';
  import Casts from '../results/Casts.svelte';
  import ClassChart from '../results/ClassChart.svelte';
  import TableCard from '../results/TableCard.svelte';
  import Votes from '../results/Votes.svelte';
  import type { TeacherView } from '../line.svelte';
  import { iconOf, lineOf, roomFor, titleOf } from '../steps';
  import Game from '../Game.svelte';
  import ClearStep from './ClearStep.svelte';
  import type { Leader } from './leader';
  import LessonChoice from './LessonChoice.svelte';
  import Pace from './Pace.svelte';
  import WrongAnswers from './WrongAnswers.svelte';

  interface Props {
    view: TeacherView;
    leader: Leader;
    onpick: (pupil: number) => void;
    onproject: () => void;
  }

  let { view, leader, onpick, onproject }: Props = $props();

  const { step, pupils, stage } = $derived(view);
  const progress = $derived({ done: view.done, count: pupils.filter(({ has_come }) => has_come).length });
</script>

<Panel title={titleOf(step)} icon={iconOf(step)}>
  {#if stage.paused}<p class="paused caution prose" role="status">{t('class-are-paused')}</p>{/if}
  {#if step.kind === 'gather'}
    <Invitation code={view.code} screen="class" isDoorApart />
    <div><Button icon="common/icon-tv" label={t('class-project')} tone="sea" onclick={onproject} /></div>
    <LessonChoice {view} hers={view} {leader} />
    {#if computer.state?.door_open}<Door seen={computer.state} />{/if}
  {:else if step.kind === 'vote' || step.kind === 'throw'}
    {const task = $derived(textOf(lineOf(step)))}
    {#if task !== titleOf(step)}<p class="question prose">{task}</p>{/if}
    <div
      class={['chart', { tall: step.kind === 'throw' && step.chart === 'catches' }]}
      style:min-height={step.kind === 'vote' ? roomFor(step) : undefined}
    >
      {#if step.kind === 'vote'}
        <Votes {step} votes={view.votes} />
      {:else}
        {#key step.name}
          <ClassChart {step} tallies={pupils.flatMap(({ tally }) => tally ?? [])} />
        {/key}
      {/if}
    </div>
    {#if step.kind === 'throw'}
      <Switch
        icon="common/dice"
        label={t('class-real-dice')}
        note={t('class-real-dice-about')}
        bind:checked={() => !!stage.real_dice, (real_dice) => leader.set({ real_dice })}
      />
    {:else}
      <WrongAnswers {step} {pupils} />
    {/if}
    <div class="buttons">
      <p class="prose" role="status">
        {#if step.kind === 'vote'}
          <strong>{t('class-voted', progress)}.</strong> {t(`class-shown-${view.shown}`)}
        {:else}
          <strong>{t('class-finished', progress)}.</strong>
        {/if}
      </p>
      <ClearStep step={step.name} {leader} />
    </div>
  {:else if step.kind === 'watch'}
    <div class="with-picture">
      <Sprite name="lab/story-{step.experiment}" size="7em" />
      <p class="prose">{t(stage.own_pace ? 'unit-own-pace-about' : 'class-watch-about')}</p>
    </div>
    <Pace {stage} {leader} />
    {#if stage.own_pace}
      <div class="buttons">
        <p class="prose" role="status"><strong>{t('class-finished', progress)}.</strong></p>
        <ClearStep step={step.name} {leader} />
      </div>
    {:else}
      <div><Button icon="common/icon-tv" label={t('class-project')} tone="sea" onclick={onproject} /></div>
    {/if}
  {:else if step.kind === 'tables' && !view.tables.length}
    <div><Game {step} size="7em" /></div>
    <p class="prose">{t('unit-before-deal')}</p>
  {:else if step.kind === 'tables'}
    <ul>
      {#each view.tables as table, index (index)}
        <li>
          <!-- A big screen shows names, so a table admits none while they are hidden. -->
          <a class="with-icon" href={stage.names_hidden ? undefined : `#/tv/${table.room}`} target="_blank">
            {t('class-table', { number: index + 1 })}
            {#if !stage.names_hidden}<Sprite
                name="common/icon-eye"
                size="1.4em"
                label={t('class-watch')}
              />{/if}
          </a>
          <TableCard {table} number={index + 1} {pupils} {onpick} />
        </li>
      {/each}
    </ul>
    <p class="prose">{t('class-wall-about')}</p>
  {:else if step.kind === 'casts'}
    <div class="casts"><Casts code={view.code} token={leader.token} line={leader.line} /></div>
    <p class="prose">{t('class-casts-about')}</p>
  {:else}
    <p class="prose">{t('class-end-about')}</p>
  {/if}
</Panel>

<style>
  .question {
    font-size: 1.15em;
    font-weight: 800;
  }

  .paused {
    padding: var(--gap);
    font-weight: 800;
  }

  .chart {
    container-type: size;
    height: clamp(11em, 26vh, 20em);
  }

  .tall {
    min-height: 15em;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap);
  }

  .buttons p {
    flex: 1 1 12em;
  }

  ul {
    --row: var(--target-min);
    --row-basis: auto;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5em, 1fr));
    gap: 0 var(--gap-small);
  }

  li {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }

  a {
    min-height: var(--target-min);
  }

  .casts {
    font-size: min(1em, 3.4vw);
  }
</style>
