<!-- @component Her share of good choices as a row of plants, from her first games to her latest. A leaf is one in ten. -->
<script lang="ts">
  import { t } from '$shared/text';

  let { game, rows }: { game: string; rows: number[][] } = $props();

  const [latest = [], ...earlier] = $derived(rows);

  const SOIL = 132;
  const LEAF_GAP = 11;
  const heightOf = (leaves: number) => SOIL - leaves * LEAF_GAP;
</script>

{#snippet plants(shares: number[], label: string)}
  <ol aria-label={label}>
    {#each shares.length > 0 ? shares : [undefined] as share, at (at)}
      {const leaves = $derived(share ?? 0)}
      <li data-share={share}>
        <svg
          viewBox="0 0 50 166"
          role="img"
          aria-label={share === undefined ? t('rivals-growth-empty') : t('rivals-share', { count: share })}
        >
          <path class="unearned" d="M25 {SOIL}V{heightOf(10)}" />
          <path class="stem" d="M25 {SOIL}V{heightOf(leaves)}" />
          {#each { length: 10 }, leaf (leaf)}
            <path
              class={leaf < leaves ? 'leaf' : 'unearned'}
              transform="translate(25 {heightOf(leaf + 1) + 5}) scale({leaf % 2 ? -1 : 1} 1)"
              d="M0 0Q2-15 21-12Q19 3 0 0Z"
            />
          {/each}
          {#if leaves > 0}<circle cx="25" cy={heightOf(leaves) - 6} r={3 + leaves / 2} />{/if}
          <path class="pot" d="M6 {SOIL}h38v8h-3l-3 24H12l-3-24H6Z" />
          <text x="25" y="157">{share ?? '?'}</text>
        </svg>
      </li>
    {/each}
  </ol>
{/snippet}

{@render plants(latest, t('rivals-growth'))}
{#if latest.length > 1}
  <p class="ends small-print" aria-hidden="true">
    <span>{t('rivals-growth-first')}</span><span>{t('rivals-growth-now')}</span>
  </p>
{/if}
<p class="soft-note">
  {t(latest.length > 0 ? 'rivals-growth-leaves' : 'rivals-growth-empty')}
  {t(`rivals-good-${game}`)}
</p>
{#each earlier as shares, at (at)}
  <div class="earlier">{@render plants(shares, t('rivals-growth-earlier'))}</div>
  <p class="soft-note">{t('rivals-growth-earlier')}</p>
{/each}

<style>
  ol {
    display: flex;
    justify-content: space-around;
    padding-top: var(--gap-small);
    border-radius: var(--radius-small);
    background: linear-gradient(var(--sky) 92%, var(--wood-light) 0);
  }

  li {
    flex: 0 1 56px;
    min-width: 0;
  }

  .earlier li {
    flex-basis: 40px;
  }

  svg {
    display: block;
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .unearned {
    fill: var(--white);
    stroke: var(--shallows);
    stroke-width: 1.5;
  }

  .stem {
    stroke-width: 3.5;
  }

  .leaf {
    fill: var(--jelly-green);
  }

  circle {
    fill: var(--jelly-pink);
  }

  .pot {
    fill: var(--jelly-orange-pale);
  }

  text {
    fill: var(--ink);
    stroke: none;
    font-size: 19px;
    font-weight: 900;
    text-anchor: middle;
  }

  .ends {
    display: flex;
    justify-content: space-between;
  }
</style>
