<!--
@component A chance, as a player has set her coach. Pictures: ten tries, so many of which catch. Numbers: the fraction
and the percentage. It scales with the font, and at 16 px its picture is 104 px wide.
-->
<script lang="ts">
  import { clamp } from '../numbers';
  import type { Habits } from '../saves';
  import { textOf } from '../text';
  import Sprite from '../ui/Sprite.svelte';
  import ChanceBar from './ChanceBar.svelte';
  import { chancePhrase, type Forecast } from './words';

  interface Props {
    /** Without one, or with the coach `off`, nothing is drawn. */
    forecast: Forecast | null | undefined;
    coach?: Habits['coach'];
    /** The sprite of a try that catches. */
    prize?: string;
    /** `block` has two rows of five, `line` one row of ten as wide as its parent, `bar` no pictures. */
    shape?: 'block' | 'line' | 'bar';
    /** False where the words are said beside it, as in the guide's bubble. */
    words?: boolean;
  }

  let {
    forecast,
    coach = 'pictures',
    prize = 'common/star',
    shape = 'block',
    words = true,
  }: Props = $props();

  const TRIES = 10;
</script>

{#if forecast && coach !== 'off'}
  {const said = $derived(textOf(chancePhrase(forecast, coach)))}
  {const isNumbers = $derived(coach === 'numbers')}
  <span
    class={['meter with-picture', shape]}
    role="img"
    aria-label={isNumbers && forecast.readable ? `${said} (${forecast.readable})` : said}
    data-chance={forecast.percent}
  >
    <span class="picture">
      {#if isNumbers}
        <span class="numbers">
          {#if forecast.readable}<span class="fraction">{forecast.readable}</span>{/if}
          <span class="percent">{forecast.percent}</span>
        </span>
      {:else if shape !== 'bar'}
        <span class="tries">
          {#each { length: TRIES }, place (place)}
            {const filled = $derived(clamp(forecast.pictured - place, 0, 1))}
            <span class={['try', { empty: filled < 1 }]}>
              <span
                class="prize layer"
                style:transform="scale({filled ? 1 : 0})"
                style:clip-path={filled % 1 ? `inset(0 ${100 - 100 * filled}% 0 0)` : null}
              >
                <Sprite name={prize} />
              </span>
            </span>
          {/each}
        </span>
      {/if}
      <ChanceBar fill={forecast.fill} />
    </span>
    {#if words && !isNumbers}<span class="words">{said}</span>{/if}
  </span>
{/if}

<style>
  .meter {
    flex: none;
    gap: 0.15em 0.6em;
    max-width: 100%;
    line-height: 1.1;
  }

  .line,
  .bar {
    flex: 1;
    flex-direction: column;
    align-items: stretch;
    text-align: center;
  }

  .picture {
    display: grid;
    flex: none;
    gap: 0.12em;
  }

  .block .picture {
    min-width: 6.5em;
  }

  .tries {
    display: grid;
    grid-template-columns: repeat(5, 1.3em);
    justify-content: space-between;
  }

  .line .tries {
    grid-template-columns: repeat(10, minmax(0, 1fr));
  }

  .try {
    position: relative;
    aspect-ratio: 1;
  }

  .empty::before {
    position: absolute;
    inset: 14%;
    border: 2px dotted var(--ink-soft);
    border-radius: 50%;
    content: '';
  }

  .prize {
    transition: transform var(--time) var(--bounce);
  }

  .numbers {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-around;
    gap: 0 0.5em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .fraction {
    font-size: 0.9em;
  }

  .percent {
    font-size: 1.25em;
    font-weight: 900;
  }

  .words {
    min-width: 0;
  }
</style>
