<!-- @component The tables' tries at a catch, by their chance: what the chances said, and what happened. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import Bar from '$shared/dice/Bar.svelte';
  import { Both } from '$shared/ui';
  import { idInGame } from '../steps';

  let { casts }: { casts: Schema['PooledCasts'] } = $props();
</script>

{#snippet row(label: string, { tries, expected, caught }: Schema['Pool'])}
  <tr>
    <th scope="row">{label}</th>
    <td>{tries}</td>
    {#each [expected, caught] as number, column (column)}
      <td>
        <div>
          <span>{t('lab-number', { number })}</span>
          {#if tries}<Bar share={number / tries} />{/if}
        </div>
      </td>
    {/each}
  </tr>
{/snippet}

<div class="casts spread">
  <table data-tries={casts.whole.tries} data-caught={casts.whole.caught}>
    <thead>
      <tr>
        <th scope="col"><Both id="class-chance" /></th>
        <th scope="col"><Both id={idInGame(casts.game, 'class-tries')} /></th>
        <th scope="col" class="wide"><Both id="class-chances-said" /></th>
        <th scope="col" class="wide"><Both id={idInGame(casts.game, 'class-we-caught')} /></th>
      </tr>
    </thead>
    <tbody>
      {#each casts.bands as band (band.least)}{@render row(`${band.least}–${band.most}%`, band)}{/each}
    </tbody>
    <tfoot>{@render row(t('class-in-all'), casts.whole)}</tfoot>
  </table>
  {#if casts.missing}<p class="caution" data-missing>{t('class-missing', { count: casts.missing })}</p>{/if}
</div>

<style>
  .casts {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  p {
    padding: 0.15em 0.5em;
    font-size: 0.8em;
  }

  table {
    --bar: 1.3em;
    width: 100%;
    height: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.15em 0.3em;
    text-align: center;
  }

  tbody th {
    white-space: nowrap;
  }

  .wide {
    width: 34%;
  }

  td div {
    display: grid;
    grid-template-columns: 2.7em minmax(0, 1fr);
    align-items: center;
    gap: 0.3em;
    text-align: right;
  }

  tfoot {
    border-top: var(--outline);
    font-weight: 900;
  }
</style>
