<!-- @component The jellyfish on the table, as large as they fit, and in pages when they do not. -->
<script lang="ts">
  import { settings } from '$shared/settings.svelte';
  import { roving } from '$shared/input/roving';
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';
  import { needsOf, type Boosts } from '../boosts';
  import { jellyName } from '../cards';
  import { fitShoal } from '../fit';
  import Swimmer from './Swimmer.svelte';
  import type { Lights } from '../turn/lights';
  import Tappable from '../Tappable.svelte';

  interface Props {
    table: readonly string[];
    boosts: Boosts;
    lights: Lights;
    /** Places on the table. */
    aimedAt: number | null;
    arriving: number | null;
    /** Something else is being shown in front. */
    isBehind: boolean;
    ontap?: (place: number) => void;
  }

  let { table, boosts, lights, aimedAt, arriving, isBehind, ontap }: Props = $props();

  const MOST_BOBBING = 10;

  let width = $state(0);
  let height = $state(0);

  const widest = $derived(Math.max(Math.min(width, height * 1.6) * 0.34, 130));
  const shoal = $derived(fitShoal(table.length, { width, height }, widest));
  const { columns, rows, side, perPage, pages } = $derived(shoal);
  const cell = $derived({
    width: Math.min(width / columns, side * 1.45),
    height: Math.min(height / rows, side * 1.5),
  });

  const suggested = $derived(
    lights.suggested?.startsWith('jellyfish') ? Number(lights.suggested.split(' ')[1]) : null,
  );
  const followed = $derived(aimedAt ?? arriving ?? suggested ?? table.length - 1);
  let turnedTo = $derived(Math.max(Math.floor(followed / perPage), 0));
  const page = $derived(Math.min(turnedTo, pages - 1));
  const pageSuggested = $derived(suggested === null ? page : Math.floor(suggested / perPage));

  /** Two alike are told apart by which came first, so that the others glide when one is caught. */
  const shown = $derived.by(() => {
    const seen: Record<string, number> = {};
    return table
      .map((jellyfish, place) => ({
        jellyfish,
        place,
        key: `${jellyfish} ${(seen[jellyfish] = (seen[jellyfish] ?? 0) + 1)}`,
      }))
      .slice(page * perPage, (page + 1) * perPage);
  });

  const bobs = $derived(!isBehind && shown.length <= MOST_BOBBING && settings.speed !== 'instant');

  /** Rows are centred, and where all are full and there is room, neighbours float at different depths. */
  function spotOf(at: number): string {
    const row = Math.floor(at / columns);
    const inRow = pages > 1 ? columns : Math.min(table.length - row * columns, columns);
    const spare = height - rows * cell.height;
    const isEven = columns > 1 && table.length === rows * columns;
    const drift = isEven ? ((at % columns) % 2 ? 1 : -1) * Math.min(spare / 2, side * 0.16) : 0;
    const x = (width - inRow * cell.width) / 2 + (at % columns) * cell.width;
    return `translate(${x}px, ${spare / 2 + row * cell.height + drift}px)`;
  }
</script>

<div
  class={['shoal layer', { behind: isBehind }]}
  role="group"
  aria-label={t('jelly-shoal', { count: table.length })}
  inert={isBehind}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--width="{cell.width}px"
  style:--height="{cell.height}px"
  {@attach roving}
>
  {#if width > 0}
    {#each shown as { jellyfish, place, key }, at (key)}
      {const needs = $derived(needsOf(jellyfish, boosts))}
      <div class={['cell', { arriving: place === arriving }]} style:transform={spotOf(at)}>
        <Tappable
          tap="jellyfish {place}"
          {lights}
          label={jellyName(jellyfish, needs)}
          pressed={place === aimedAt}
          onclick={ontap && (() => ontap(place))}
        >
          <Swimmer {jellyfish} {needs} {place} {side} isAimedAt={place === aimedAt} {bobs} />
        </Tappable>
      </div>
    {/each}
    {#if pages > 1 && ontap}
      {#each [-1, 1] as way, at (way)}
        <div class="cell pager holder" style:transform={spotOf(perPage + at)}>
          <RoundButton
            icon={way < 0 ? 'common/icon-back' : 'common/icon-next'}
            label={t(way < 0 ? 'jelly-page-back' : 'jelly-page-next', { page: page + 1, pages })}
            data-suggested={Math.sign(pageSuggested - page) === way ? '' : undefined}
            onclick={() => (turnedTo = (page + way + pages) % pages)}
          />
        </div>
      {/each}
    {/if}
  {/if}
</div>

<style>
  .shoal {
    transition: opacity var(--time);
  }

  .behind {
    opacity: 0.16;
  }

  .cell {
    position: absolute;
    width: var(--width);
    height: var(--height);
    transition:
      transform var(--time-slow) var(--ease),
      opacity var(--time-quick);
  }

  .arriving {
    opacity: 0;
  }

  .pager {
    --target: calc(46 * var(--px));
  }
</style>
