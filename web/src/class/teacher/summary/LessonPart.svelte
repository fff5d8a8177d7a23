<!-- @component One lesson of one meeting: each vote and pooled chart, who thinks what, and a row for each pupil. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { hasText, t, textOf } from '$shared/text';
  import Lines from '../../lessons/Lines.svelte';
  import CastBars from '../../results/CastBars.svelte';
  import ClassChart from '../../results/ClassChart.svelte';
  import Votes from '../../results/Votes.svelte';
  import { hasOwnAnswers, lineOf, roomFor, titleOf } from '../../steps';
  import { dayWords } from '../../days';
  import MarkKey from '../MarkKey.svelte';
  import { among, lessonOrTables, scoreOf, thatOf } from '../marks';
  import Named from '../Named.svelte';
  import { lessonColumns } from './columns';
  import Helps from './Helps.svelte';
  import PupilTable from './PupilTable.svelte';
  import TypedVotes from './TypedVotes.svelte';

  let { section, results }: { section: Schema['Section']; results: Schema['Results'] } = $props();

  const { lesson, pupils: works, tables } = $derived(section);
  const came = $derived(works.filter((work) => work.came).map(({ pupil }) => pupil));
  /** Some pupils may have joined the class since. */
  const members = $derived(works.filter((work) => work.came || work.was_absent).map(({ pupil }) => pupil));
  const held = $derived(
    Object.entries(section.myths)
      .filter(([, { holders }]) => holders.length)
      .sort(([, one], [, other]) => other.holders.length - one.holders.length),
  );
</script>

<h2><bdi>{lessonOrTables(lesson)}</bdi> · {dayWords(section.day, 'long')}</h2>
<p class="prose" data-came={came.length}>
  {t('thinking-came', { done: came.length, count: members.length })}
</p>
{#if lesson && !lesson.title && hasText(`lab-lesson-aims-${lesson.name}`)}
  <h3>{t('lab-teacher-aims')}</h3>
  <Lines id="lab-lesson-aims-{lesson.name}" />
{/if}
<div class="findings">
  {#each section.steps as found (found.step.name)}
    <section data-found={found.step.name}>
      <h3><bdi>{'votes' in found ? textOf(lineOf(found.step)) : titleOf(found.step)}</bdi></h3>
      {#if 'votes' in found && found.step.is_guess}<p class="note">{t('thinking-is-guess')}</p>{/if}
      {#if 'tally' in found}
        <div class="chart tall"><ClassChart step={found.step} tallies={[found.tally]} /></div>
      {:else if hasOwnAnswers(found.step)}
        <TypedVotes {...found} />
      {:else}
        <div class="chart" style:min-height={roomFor(found.step)}><Votes {...found} /></div>
      {/if}
    </section>
  {/each}
</div>
{#each tables as casts, at (at)}
  <section>
    <h3>{t('class-step-casts')}: {t(`game-name-${casts.game}`)}</h3>
    <div><CastBars {casts} /></div>
  </section>
{/each}
{#if held.length}
  <h3>{t('thinking-title')}</h3>
  {#each held as [myth, { asked, holders }] (myth)}
    <section class="held" data-held={myth}>
      <p>{t('thinking-idea', thatOf(myth))}: {scoreOf(holders.length, asked.length)}</p>
      <Named pupils={among(results.pupils, holders)} />
      <Helps belief={results.beliefs.find((each) => each.myth === myth)!} />
    </section>
  {/each}
  <p class="prose note">{t('thinking-caution')}</p>
{/if}
<PupilTable columns={lessonColumns(section)} pupils={results.pupils} {came} {members}>
  <MarkKey marks={works.flatMap(({ votes }) => Object.values(votes).map(({ mark }) => mark))} />
  {#if works.some(({ marked }) => marked)}<p class="prose note">{t('thinking-score-about')}</p>{/if}
  {#if tables.some(({ pupils }) => pupils.some(({ is_incomplete }) => is_incomplete))}
    <p class="prose note">{t('class-incomplete')}</p>
  {/if}
</PupilTable>

<style>
  .findings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 21em), 1fr));
    align-items: end;
    gap: 0 2em;
  }

  .note {
    font-weight: 700;
  }

  .chart {
    container-type: size;
    height: 11em;
  }

  .tall {
    height: 15em;
  }

  .held {
    margin-bottom: 0.9em;
  }

  .held p {
    margin-bottom: 0.3em;
  }
</style>
