<!-- @component What the class found, to print: each vote, each pooled chart, and a row for each pupil. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { problemOf, type Schema } from '$shared/api';
  import { go } from '$shared/route.svelte';
  import { language, t } from '$shared/text';
  import { Button, RoundButton, scrollable, Trouble, Waiting } from '$shared/ui';
  import '../../lab/parts/charts.css';
  import { handfuls } from '../../lab/tally';
  import Lines from '../../lab/teacher/Lines.svelte';
  import CastBars from '../board/CastBars.svelte';
  import ClassChart from '../board/ClassChart.svelte';
  import Votes from '../board/Votes.svelte';
  import { savedClass } from '../saved';
  import { calledOf, dashed } from '../signs';
  import { lineOf, titleOf, wordsOf } from '../steps';
  import type { Leader } from './leader';

  let { leader }: { leader: Leader } = $props();

  interface Column {
    title: string;
    of(pupil: Schema['PupilResult']): string;
  }

  const COLUMNS_A_PAGE = 9;

  const asking = untrack(() => leader.results());
  const openedAt = untrack(() => new Date(savedClass(leader.code).openedAt));

  function columnOf({ step }: Schema['Results']['steps'][number]): Column {
    function of({ votes, tallies }: Schema['PupilResult']): string {
      if (step.kind === 'vote') return votes[step.name] ? wordsOf(step, votes[step.name]) : '–';
      const { throws, hits } = tallies[step.name];
      return step.chart === 'catches' ? t('lab-score', { hits, count: throws }) : `${throws}`;
    }
    const what =
      step.kind === 'vote'
        ? ''
        : `: ${t(step.chart === 'catches' ? 'class-column-caught' : 'class-column-throws')}`;
    return { title: titleOf(step) + what, of };
  }

  /** Several lessons would not fit across one sheet. */
  function tablesOf({ steps, casts }: Schema['Results']): Column[][] {
    const columns = steps.map(columnOf);
    if (casts)
      columns.push({
        title: `${t('class-step-tables')}: ${t('class-column-caught')}`,
        of: ({ casts }) => t('lab-score', { hits: casts.caught, count: casts.tries }),
      });
    return columns.length ? handfuls(columns, Math.ceil(columns.length / COLUMNS_A_PAGE)) : [[]];
  }

  $effect(() => {
    document.documentElement.classList.add('on-paper');
    return () => document.documentElement.classList.remove('on-paper');
  });
</script>

<svelte:head><title>{t('class-summary')} {dashed(leader.code)}</title></svelte:head>

{#await asking}
  <Waiting />
{:then results}
  <main class="charted">
    <nav>
      <RoundButton
        icon="common/icon-back"
        label={t('common-back')}
        onclick={() => go('class', leader.code, 'teacher')}
      />
      <Button icon="common/icon-save" label={t('class-sheet')} onclick={() => leader.saveSheet()} />
      <Button icon="common/icon-print" label={t('class-print')} tone="sun" onclick={() => print()} />
    </nav>
    <div class="scroller" {@attach scrollable}>
      <article>
        <h1>{results.lesson ? t(`lab-lesson-title-${results.lesson}`) : t('class-summary')}</h1>
        <p>
          {dashed(leader.code)} · {openedAt.toLocaleDateString(language(), { dateStyle: 'long' })} ·
          {t('class-pupils', { count: results.pupils.length })}
        </p>
        {#if results.lesson}
          <h2>{t('lab-teacher-aims')}</h2>
          <Lines id="lab-lesson-aims-{results.lesson}" />
        {/if}
        <div class="findings">
          {#each results.steps as found (found.step.name)}
            {const { id, params } = $derived(lineOf(found.step))}
            <section>
              <h2>{'votes' in found ? t(id, params) : titleOf(found.step)}</h2>
              <div class={['chart', { tall: 'tally' in found }]}>
                {#if 'votes' in found}
                  <Votes step={found.step} votes={found.votes} />
                {:else}
                  <ClassChart step={found.step} counts={found.tally.counts} />
                {/if}
              </div>
            </section>
          {/each}
        </div>
        {#if results.casts}
          <section>
            <h2>{t('class-step-casts')}</h2>
            <CastBars casts={results.casts} />
          </section>
        {/if}
        {#each tablesOf(results) as columns, index (index)}
          <div class="wide" {@attach scrollable}>
            <table>
              <thead>
                <tr>
                  <th scope="col">{t('class-column-name')}</th>
                  {#each columns as { title } (title)}<th scope="col">{title}</th>{/each}
                </tr>
              </thead>
              <tbody>
                {#each results.pupils as pupil (pupil.id)}
                  <tr>
                    <th scope="row"><bdi>{calledOf(pupil)}</bdi></th>
                    {#each columns as column (column.title)}<td>{column.of(pupil)}</td>{/each}
                  </tr>
                {/each}
              </tbody>
            </table>
          </div>
        {/each}
      </article>
    </div>
  </main>
{:catch error}
  <Trouble problem={problemOf(error)} />
{/await}

<style>
  main {
    --target: 48px;
    --grain: 3px;
    --line: 2px;
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    background: var(--white);
    font-size: 15px;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--gap-small);
    padding: var(--gap-small) var(--gap);
    border-bottom: var(--outline);
    background: var(--sand);
  }

  .scroller {
    position: relative;
    overflow: hidden auto;
  }

  article {
    max-width: 56em;
    margin: auto;
    padding: 1em;
  }

  h2 {
    margin: 1.1em 0 0.4em;
    font-size: 1.1em;
    break-after: avoid;
  }

  section,
  tr {
    break-inside: avoid;
  }

  .findings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 21em), 1fr));
    align-items: end;
    gap: 0 2em;
  }

  .chart {
    container-type: size;
    height: 11em;
  }

  .tall {
    height: 15em;
  }

  .wide {
    margin-top: 1.5em;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.85em;
  }

  th,
  td {
    padding: 0.2em 0.4em;
    border: 1px solid var(--ink-soft);
    text-align: left;
  }

  td {
    font-weight: 600;
    white-space: nowrap;
  }

  @media print {
    :global(.on-paper),
    :global(.on-paper body),
    main,
    .scroller,
    .wide {
      position: static;
      display: block;
      height: auto;
      overflow: visible;
      background: none;
    }

    main {
      --cream: var(--white);
      font-size: 10pt;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }

    nav {
      display: none;
    }
  }
</style>
