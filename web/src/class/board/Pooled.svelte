<!-- @component Each child's ragged little chart, beside the class's. -->
<script lang="ts">
  import type { Counts } from '$shared/dice/tally';
  import { sum } from '$shared/numbers';
  import { t } from '$shared/text';
  import Emblem from '../Emblem.svelte';
  import type { Sign } from '../signs';
  import type { Throws } from '../steps';
  import ClassChart from '../results/ClassChart.svelte';
  import Name from '../results/Name.svelte';
  import Grid from './Grid.svelte';

  interface Thrower extends Counts {
    /** With no devices, a chart is nobody's. */
    sign?: Sign;
  }

  let { step, throwers }: { step: Throws; throwers: readonly Thrower[] } = $props();

  const signs = $derived(throwers.flatMap(({ sign }) => sign ?? []));
</script>

<div class="pooled spread">
  <div><ClassChart {step} tallies={throwers.filter(({ counts }) => counts.length)} /></div>
  <Grid items={throwers} shape={1.45} fewest={8}>
    {#snippet tile({ counts, caught, sign })}
      {const count = $derived(sum(counts))}
      {const top = $derived(Math.max(3, ...counts))}
      <div class="own">
        <div class="picture">
          {#if sign}<Emblem {sign} size={sign.name === null ? '36cqw' : 'min(26cqw, 100cqh - 1.4em)'} />{/if}
          <svg
            viewBox="0 0 {counts.length} {top}"
            preserveAspectRatio="none"
            role="img"
            aria-label={t('class-own-chart', { count, counts })}
          >
            {#each counts as height, at (at)}
              <rect x={at + 0.06} y={top - height} width="0.88" height={height - caught[at]} />
              <rect class="hit" x={at + 0.06} y={top - caught[at]} width="0.88" height={caught[at]} />
            {/each}
          </svg>
        </div>
        {#if sign}<Name {sign} among={signs} />{/if}
      </div>
    {/snippet}
  </Grid>
</div>

<style>
  .pooled {
    grid-template: minmax(0, 1fr) / minmax(0, 9fr) minmax(0, 11fr);
    gap: var(--gap);
  }

  .own {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 2px 3px 0;
    border-radius: 0.3em;
    background: var(--white);
  }

  .picture {
    display: flex;
    flex: 1;
    align-items: end;
    gap: 3px;
    min-height: 0;
  }

  svg {
    flex: 1;
    min-width: 0;
    height: 100%;
    border-bottom: 2px solid;
    fill: var(--sea);
  }

  .hit {
    fill: var(--hit-edge);
  }

  @container (max-aspect-ratio: 5 / 4) {
    .pooled {
      grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
    }
  }
</style>
