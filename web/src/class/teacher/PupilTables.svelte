<!-- @component One section's results, with a row for each pupil, in as many tables as fit across a sheet. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { scrollable } from '$shared/ui';
  import { handfuls } from '$shared/dice/tally';
  import Name from '../results/Name.svelte';
  import { inWordsOf, titleOf, wordsOf } from '../steps';

  let { section, pupils }: { section: Schema['Section']; pupils: Schema['Sign'][] } = $props();

  interface Column {
    title: string;
    cells: string[];
  }

  const COLUMNS_A_PAGE = 5;

  function stepColumn({ step }: Schema['VoteResult' | 'ThrowsResult']): Column {
    if (step.kind === 'vote') {
      const cells = section.pupils.map(({ votes }) =>
        votes[step.name] ? wordsOf(step, votes[step.name].answer) : '–',
      );
      return { title: titleOf(step), cells };
    }
    const isHunt = step.chart === 'catches';
    return {
      title: `${titleOf(step)}: ${t(isHunt ? 'class-column-caught' : 'class-column-throws')}`,
      cells: section.pupils
        .map(({ tallies }) => tallies[step.name])
        .map(({ throws, hits }) => (isHunt ? t('lab-score', { hits, count: throws }) : `${throws}`)),
    };
  }

  const gameColumn = ({ game, pupils }: Schema['TablesResult']): Column => ({
    title: `${t(`game-name-${game}`)}: ${inWordsOf(game, 'class-column-caught')}`,
    cells: pupils.map(
      ({ caught, tries, is_incomplete }) =>
        t('lab-score', { hits: caught, count: tries }) + (is_incomplete ? ' *' : ''),
    ),
  });

  const { steps = [], tables = [] } = $derived(section);
  const columns = $derived([...steps.map(stepColumn), ...tables.map(gameColumn)]);
</script>

{#each handfuls(columns, Math.ceil(columns.length / COLUMNS_A_PAGE)) as some, index (index)}
  <div {@attach scrollable}>
    <table style:--columns={some.length}>
      <thead>
        <tr>
          <th scope="col">{t('class-column-name')}</th>
          {#each some as { title }, at (at)}<th scope="col">{title}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each pupils as pupil, row (pupil.id)}
          <tr>
            <th scope="row"><Name sign={pupil} /></th>
            {#each some as { cells }, at (at)}<td>{cells[row]}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/each}
{#if tables.some(({ pupils }) => pupils.some(({ is_incomplete }) => is_incomplete))}
  <p>{t('class-incomplete')}</p>
{/if}

<style>
  div {
    margin-top: 1.5em;
    overflow-x: auto;
  }

  /* Fixed, so that no name or answer can push a column off the paper. */
  table {
    width: 100%;
    min-width: calc(12em + var(--columns) * 7.5em);
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.85em;
  }

  tr {
    break-inside: avoid;
  }

  th,
  td {
    padding: 0.2em 0.4em;
    border: 1px solid var(--ink-soft);
    text-align: left;
  }

  th:first-child {
    width: 14em;
  }

  td {
    font-weight: 700;
  }

  @media print {
    div {
      overflow: visible;
    }

    table {
      min-width: 0;
    }
  }
</style>
