<!-- @component A row for each pupil, in as many tables as fit across a sheet. Its children are notes under each. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { handfuls } from '$shared/dice/tally';
  import { t } from '$shared/text';
  import { scrollable } from '$shared/ui';
  import Name from '../../results/Name.svelte';
  import type { Sign } from '../../signs';
  import MarkSign from '../MarkSign.svelte';
  import type { Column } from './columns';

  interface Props {
    title?: string;
    columns: Column[];
    pupils: readonly Sign[];
    /** If it is given, all others were absent. */
    came?: readonly number[];
    /** If it is given, no others have a row. */
    members?: readonly number[];
    children?: Snippet;
  }

  let { title, columns, pupils, came, members, children }: Props = $props();

  const COLUMNS_A_PAGE = 6;

  const tables = $derived(handfuls(columns, Math.ceil(columns.length / COLUMNS_A_PAGE)));
</script>

{#each tables as some, index (index)}
  <section>
    {#if title && !index}<h2>{title}</h2>{/if}
    <div class="table" {@attach scrollable}>
      <table style:--columns={some.length}>
        <thead>
          <tr>
            <th scope="col">{t('class-column-name')}</th>
            {#each some as column, at (at)}<th scope="col"><bdi>{column.title}</bdi></th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each pupils as pupil, row (pupil.id)}
            {#if members?.includes(pupil.id) ?? true}<tr data-row={pupil.id}>
                <th scope="row"><Name sign={pupil} /></th>
                {#if came && !came.includes(pupil.id)}
                  <td colspan={some.length} data-lacks="absent">{t('thinking-mark-absent')}</td>
                {:else}
                  {#each some as { name, cells }, at (at)}
                    {const { text, mark, lacks } = $derived(cells[row])}
                    <td data-column={name} data-mark={mark} data-lacks={lacks}>
                      <span class="with-icon">
                        {#if mark}<MarkSign {mark} size="1.1em" />{/if}<bdi class="rest-of-row">{text}</bdi>
                      </span>
                    </td>
                  {/each}
                {/if}
              </tr>{/if}
          {/each}
        </tbody>
      </table>
    </div>
    {@render children?.()}
  </section>
{/each}

<style>
  .table {
    position: relative;
    margin: 1em 0 0.5em;
    overflow-x: auto;
  }

  /* Fixed, so that no name or answer can push a column off the paper. */
  table {
    width: 100%;
    min-width: calc(11em + var(--columns) * 8em);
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

  thead th {
    vertical-align: bottom;
    hyphens: auto;
  }

  th:first-child {
    width: 11em;
  }

  td {
    font-weight: 700;
  }

  span {
    gap: 0.25em;
  }

  [data-mark='wrong'] {
    background: var(--jelly-orange-pale);
  }

  [data-lacks] {
    color: var(--ink-soft);
  }

  [data-lacks='absent'] {
    background: var(--ice);
  }

  @media print {
    .table {
      overflow: visible;
    }

    table {
      min-width: 0;
    }
  }
</style>
