<!-- @component One way of playing a turn: what it spends, what comes of each part, and its total. -->
<script lang="ts">
  import { ChanceMeter } from '$shared/coach';
  import { CountTag, SizeTag } from '$shared/pieces';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import type { Way } from '../requests';
  import Sketch from './Sketch.svelte';

  interface Props {
    way: Way;
    title: string;
    mark?: 'yes' | 'no';
    isHers?: boolean;
    /** Only its total is shown. */
    isVeiled?: boolean;
    /** The sprites that `you` and `friend` stand for. */
    figures: Record<string, string>;
  }

  let { way, title, mark, isHers, isVeiled, figures }: Props = $props();

  const { total, prize, tokens, shares, spots } = $derived(way);
  const hasNets = $derived(shares.some(({ nets }) => nets > 0));
</script>

<section class={['way', mark]} aria-label={title} data-way={mark ?? 'example'} data-total={total}>
  <div class="inside" style:--rows={shares.length + Number(tokens.length > 0)} style:--tokens={tokens.length}>
    <div class="working">
      {#if isVeiled}
        <span class="veil"><Sprite name="signs/ask" /></span>
      {:else}
        {#if spots.length > 0}<Sketch {way} {figures} />{/if}
        {#if tokens.length > 0}
          <span class={['tokens', { dots: spots.length > 0 }]}>
            {#each tokens as { sprite, count }, at (at)}
              <span class={['token', { sign: sprite.startsWith('signs/') }]}>
                <Sprite name={figures[sprite] ?? sprite} size="var(--token)" />
                {#if typeof count === 'number'}<b>{count}</b>{/if}
              </span>
            {/each}
          </span>
        {/if}
        {#each shares as { colour, size, chance, nets, is_tried_again }, at (at)}
          <span class="share">
            {#if hasNets}
              <span class="nets">
                {#if nets > 0}
                  <Sprite name="jelly/net-{colour}" label={t('voyage-way-nets', { count: nets })} />
                  <CountTag count={nets} size="calc(var(--row) * 0.42)" inset="auto -22% -4% auto" />
                {/if}
                {#if is_tried_again}
                  <span class="again"><Sprite name="common/icon-again" label={t('voyage-way-again')} /></span>
                {/if}
              </span>
            {/if}
            <span class="jellyfish">
              <Sprite
                name="jelly/head-{colour}"
                size="var(--row)"
                label={t(`jelly-fish-${colour}`, { size })}
              />
              <span aria-hidden="true"><SizeTag {colour} {size} /></span>
            </span>
            <ChanceMeter forecast={chance} prize="jelly/head-{colour}" shape="line" words={false} />
          </span>
        {/each}
      {/if}
    </div>
    <p class="total">
      <Sprite name={figures[prize] ?? prize} size="min(15cqw, 30cqh)" />
      <strong>{total}</strong>
      <small>{t(spots.length > 0 ? 'voyage-way-holes' : 'voyage-way-tries', { count: total })}</small>
    </p>
  </div>
  <header>
    {#if mark}<Sprite name="signs/{mark}" size="1.7em" label={t(`voyage-mark-${mark}`)} />{/if}
    {#if isHers}<Sprite name={figures.you} size="1.7em" />{/if}
    <span aria-hidden="true">{title}</span>
  </header>
</section>

<style>
  .way {
    position: relative;
    flex: 1 1 0;
    width: 100%;
    min-width: 0;
    max-width: 150cqh;
    height: 100%;
    min-height: 0;
    max-height: 90cqw;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--cream);
    box-shadow: 0 4px 0 var(--shadow);
  }

  .yes {
    background: var(--jelly-green-pale);
  }

  .no {
    background: var(--ice);
  }

  header {
    position: absolute;
    top: 0.15em;
    left: 0.4em;
    display: flex;
    align-items: center;
    gap: 0.25em;
    height: 1.7em;
    font-weight: 900;
  }

  .inside {
    position: absolute;
    inset: 1.9em 0.4em 0.4em;
    display: flex;
    container-type: size;
  }

  .working {
    --row: min(86cqh / max(var(--rows), 1), 11.5cqw);
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    justify-content: space-evenly;
    min-width: 0;
    padding: 0 1.5cqw;
    border-radius: var(--radius-small);
    background: var(--white);
  }

  .veil {
    height: 70%;
  }

  .tokens,
  .share,
  .jellyfish {
    display: flex;
    align-items: center;
  }

  .tokens {
    --token: min(var(--row) * 1.1, 74cqw / var(--tokens));
    justify-content: center;
    gap: 2cqw;
  }

  .dots {
    --token: min(22cqh, 72cqw / max(var(--tokens), 6));
    gap: 0;
  }

  .token {
    display: flex;
    align-items: center;
    font-size: calc(var(--token) * 0.7);
  }

  .sign {
    --token: calc(var(--row) * 0.7);
  }

  .share {
    gap: 1.5cqw;
    font-size: calc(var(--row) * 0.45);
  }

  .nets {
    position: relative;
    flex: none;
    width: calc(var(--row) * 0.75);
    height: var(--row);
    margin-right: 1cqw;
  }

  .again {
    position: absolute;
    top: -8%;
    right: -30%;
    width: 66%;
    border-radius: 50%;
    background: var(--white);
  }

  .jellyfish > span {
    margin: calc(var(--row) * 0.4) 0 0 calc(var(--row) * -0.4);
    font-size: calc(var(--row) * 0.4);
    line-height: 0;
  }

  .total {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 20cqw;
    line-height: 1;
    text-align: center;
  }

  strong {
    font-size: min(13cqw, 30cqh);
    font-weight: 900;
  }

  small {
    font-size: var(--text-small);
  }
</style>
