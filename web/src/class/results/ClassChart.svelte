<!-- @component All the class's throws, poured into the outline of the exact chances. -->
<script lang="ts">
  import { Jellyfish } from '$shared/pieces';
  import { t } from '$shared/text';
  import { Both } from '$shared/ui';
  import Histogram from '$shared/dice/Histogram.svelte';
  import Swatch from '$shared/dice/Swatch.svelte';
  import { countOf, hitsIn, throwsIn, withCounts, type Counts } from '$shared/dice/tally';
  import { colourOf, oddsFor, type Throws } from '../steps';

  let { step, tallies }: { step: Throws; tallies: readonly Counts[] } = $props();

  const odds = $derived(oddsFor(step));
</script>

{#await odds then { columns, hits, ways }}
  {const seen = $derived(withCounts(columns, tallies))}
  {const count = $derived(throwsIn(seen))}
  <Histogram
    {seen}
    exact={columns}
    kind={step.chart}
    data-throws={count}
    data-counts={seen.map(countOf).join()}
  >
    <div class="key with-picture">
      {#if step.chart === 'catches'}
        <Jellyfish colour={colourOf(step.cast.size)} size={step.cast.size} dots={false} bobs={false} />
      {/if}
      <ul>
        <li class="with-icon">
          <Both id="class-all-throws" /> <strong>{t('lab-number', { number: count })}</strong>
        </li>
        {#if step.chart === 'catches'}
          <li class="with-icon">
            <Swatch of="hit" /><Both id="lab-caught" /> <strong>{hitsIn(seen)}</strong>
          </li>
        {/if}
        <li class="with-icon">
          <Swatch of="mould" /><Both id="lab-expected" />
          {#if step.chart === 'catches'}<strong>{Math.round((count * hits) / ways)}</strong>{/if}
        </li>
      </ul>
    </div>
  </Histogram>
{/await}

<style>
  .key {
    --jellyfish: 2.6em;
    --jellyfish-text: 1em;
    gap: 0.8em;
  }

  li {
    gap: 0.35em;
    line-height: 1.1;
  }

  strong {
    font-size: 1.4em;
  }
</style>
