<!-- @component How often each total has come up, poured into the outline of how often it should. Its children are its key. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Schema } from '../api';
  import { Die } from '../pieces';
  import { t } from '../text';
  import { Sprite } from '../ui';
  import { countOf, throwsIn, type Column } from './tally';

  interface Props extends HTMLAttributes<HTMLElement> {
    seen: readonly Column[];
    /** The same columns, counted over every possible throw. */
    exact: readonly Column[];
    showExact?: boolean;
    /** `catches` tells hits from misses in words too. Otherwise a hit only marks a column to watch. */
    kind?: 'catches' | 'totals' | 'faces';
    /** The colour of the jellyfish that rides on top of a total's column. */
    riders?: Readonly<Record<number, string>>;
    /** For each column, the counts that fair dice keep to. */
    bands?: readonly Schema['FaceBar'][];
    /** What each column is of, where that is no total: in words, and drawn by its place. */
    names?: readonly string[];
    label?: Snippet<[number]>;
  }

  let {
    seen,
    exact,
    showExact = true,
    kind = 'catches',
    riders = {},
    bands,
    names,
    label,
    children,
    ...rest
  }: Props = $props();

  /** The first throws are blocks, and this many of them fill the tallest outline. */
  const BLOCKS = 6;
  const HEADROOM = 1.2;
  const MOST_LABELS = 16;
  const MOST_COUNTS = 11;
  /** A band reaches this part of a block past each end, so that a column which ends just there is seen to be in it. */
  const MARGIN = 0.4;

  const ways = $derived(throwsIn(exact));
  const thrown = $derived(throwsIn(seen));
  const tallest = $derived(Math.max(...exact.map(countOf)) / ways);
  /** With a band there is no room left for later throws, or the band of a few would look thin. */
  const whole = $derived(Math.max(thrown, bands ? 1 : BLOCKS / tallest));
  const highest = $derived(Math.max(...seen.map(countOf), ...(bands ?? []).map(({ most }) => most + MARGIN)));
  const top = $derived(Math.max(tallest * HEADROOM, highest / whole));
  const hasBlocks = $derived(thrown < whole * 2 && top * whole < BLOCKS * 3);
  const labelEvery = $derived(seen.length > MOST_LABELS ? 5 : 1);

  const height = (share: number) => `${(100 * share) / top}%`;
  const expected = (count: number) => Math.round((10 * thrown * count) / ways) / 10;
</script>

<div class="chart spread" {...rest}>
  {@render children?.()}
  <div class="plot">
    <div
      class={[
        'histogram spread',
        kind,
        {
          blocks: hasBlocks,
          crowded: labelEvery > 1,
          roomy: Object.keys(riders).length || bands?.some(({ is_outside }) => is_outside),
          banded: bands,
        },
      ]}
      style:--columns={seen.length}
      style:--block={1 / top / whole}
      aria-hidden="true"
    >
      {#each seen as column, index (column.total)}
        {const count = $derived(countOf(column))}
        <div
          class={['column', { ridden: riders[column.total], stray: bands?.[index].is_outside }]}
          style:--colour={riders[column.total] && `var(--jelly-${riders[column.total]})`}
        >
          <div class="well">
            {#if bands}
              {const { least, most } = $derived(bands[index])}
              <div
                class="band"
                style:bottom={height(Math.max(0, least - MARGIN) / whole)}
                style:top={height(top - (most + MARGIN) / whole)}
              ></div>
            {/if}
            {#if column.hits}<div
                class={['bar hit', { under: column.misses }]}
                style:height={height(column.hits / whole)}
              ></div>{/if}
            {#if column.misses}<div class="bar miss" style:height={height(column.misses / whole)}></div>{/if}
            <div class="top">
              {#if riders[column.total]}<Sprite
                  name="jelly/head-{riders[column.total]}"
                  size="var(--rider)"
                />{/if}
              {#if bands?.[index].is_outside}<Sprite
                  name="common/cheer-wow"
                  size="2.2em"
                  data-outside={index}
                />{/if}
              {#if count && seen.length <= MOST_COUNTS && count < 1000}<span>{count}</span>{/if}
            </div>
            {#if showExact}
              <div class="mould" style:height={height(countOf(exact[index]) / ways)}>
                <div
                  class="catching"
                  style:height="{(100 * exact[index].hits) / countOf(exact[index])}%"
                ></div>
              </div>
              <div class="outline" style:height={height(countOf(exact[index]) / ways)}></div>
            {/if}
          </div>
          <div class="label">
            {#if label}
              <span class="drawn">{@render label(index)}</span>
            {:else if kind === 'faces'}
              <Die face={column.total} />
            {:else if column.total % labelEvery === 0}
              {column.total}
            {/if}
          </div>
        </div>
      {/each}
    </div>
  </div>

  <div class="visually-hidden">
    <table>
      <caption>{t('lab-chart', { count: thrown })}</caption>
      <thead>
        <tr>
          <th scope="col">{t('lab-chart-total')}</th>
          <th scope="col">{t('lab-chart-seen')}</th>
          {#if kind === 'catches'}<th scope="col">{t('lab-caught')}</th>{/if}
          {#if showExact}<th scope="col">{t('lab-expected')}</th>{/if}
          {#if bands}<th scope="col">{t('fair-band')}</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each seen as column, index (column.total)}
          <tr>
            <th scope="row">{names?.[index] ?? column.total}</th>
            <td>{countOf(column)}</td>
            {#if kind === 'catches'}<td>{column.hits}</td>{/if}
            {#if showExact}<td>{t('lab-number', { number: expected(countOf(exact[index])) })}</td>{/if}
            {#if bands}<td>{t('fair-band-from-to', { ...bands[index] })}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .chart {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .plot {
    grid-row: 2;
    container-type: size;
  }

  .histogram {
    --width: calc(100cqw / var(--columns));

    --type: clamp(var(--least-type, 12px), min(var(--width) * 0.5, 8cqh), 2.4rem);
    --die: min(var(--width) * 0.7, 18cqh);

    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    padding-top: var(--type);
    font-size: var(--type);
    line-height: 1;
  }

  .roomy {
    padding-top: 13cqh;
  }

  .ridden {
    --hit-colour: var(--colour);
    --hit-edge: var(--ink);
  }

  .column {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .well > * {
    --stroke: clamp(1px, 6cqw, 3px);
    --rider: min(130cqw, 22cqh);
  }

  .well {
    position: relative;
    isolation: isolate;
    container-type: size;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
  }

  .bar {
    position: relative;
    flex: none;
    width: 76%;
    border-radius: calc(var(--stroke) * 2) calc(var(--stroke) * 2) 0 0;
    transition: height var(--time-quick) linear;
  }

  .hit {
    background: var(--spots) var(--hit-colour);
    box-shadow: inset 0 0 0 var(--stroke) var(--hit-edge);
  }

  .miss {
    background: var(--miss);
    box-shadow: inset 0 0 0 var(--stroke) var(--sea);
  }

  .under {
    border-radius: 0;
  }

  .blocks .bar::after {
    content: '';
    position: absolute;
    inset: 0;
    background: linear-gradient(to top, var(--cream) 2px, transparent 0) bottom / 100%
      calc(var(--block) * 100cqh);
  }

  .top {
    z-index: 1;
    display: grid;
    flex: none;
    justify-items: center;
    font-size: max(0.9em, var(--least-type, 0px));
  }

  .top span {
    border-radius: 0.3em;
    background: var(--cream);
  }

  .mould,
  .outline {
    position: absolute;
    inset: auto 4% 0;
    border-radius: calc(var(--stroke) * 3) calc(var(--stroke) * 3) 0 0;
  }

  .mould {
    z-index: -1;
    display: flex;
    align-items: end;
    min-height: 2px;
    background: var(--white);
    overflow: hidden;
  }

  .catching {
    width: 100%;
    background: var(--jelly-pink-pale);
  }

  .outline {
    border: var(--stroke) solid var(--ink);
    border-bottom: 0;
  }

  /* Many narrow outlines would be a thicket, so they merge into one hill. */
  .crowded .mould {
    inset-inline: 0;
    border-radius: 0;
    background: var(--cream-shade);
  }

  .crowded .outline {
    inset-inline: 0;
    border-width: 2px 0 0;
    border-radius: 0;
  }

  .crowded .bar {
    width: 90%;
  }

  .band {
    position: absolute;
    inset-inline: -0.5px;
    z-index: -1;
    border: solid var(--band-edge);
    border-width: 2px 0;
    background: var(--band);
  }

  .stray .bar {
    background: repeating-linear-gradient(135deg, var(--hit-colour) 0 0.4em, var(--white) 0 0.65em);
  }

  .banded.roomy {
    padding-top: 2.4em;
  }

  .banded .bar {
    width: 60%;
  }

  .banded .top span {
    background: none;
  }

  .drawn {
    --side: min(var(--width) * 0.9, 22cqh);
    width: var(--side);
    height: var(--side);
  }

  .label {
    display: flex;
    justify-content: center;
    min-height: calc(1.3em + var(--line));
    padding-top: 0.3em;
    border-top: var(--outline);
    font-weight: 900;
  }
</style>
