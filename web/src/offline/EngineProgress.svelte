<!-- @component While the engine on this device starts: the turtle swims to the dice, as far as the work has come.
It fills its parent's width, or is `floating` over a table. It draws nothing on a served page or once the engine runs. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { waking } from './waking.svelte';

  let { floating = false }: { floating?: boolean } = $props();

  const percent = $derived(Math.round(100 * waking.share));
</script>

{#if waking.isUnderWay}
  <div
    class={{ 'floating cream-card': floating }}
    role="progressbar"
    aria-label={t('waking-progress')}
    aria-valuenow={percent}
    data-waking
  >
    <div class="swim">
      <span class="lane"><span class="water" style:transform="translate({percent}%)"></span></span>
      <span class="swimmer" style:transform="translate({percent}%)">
        <Sprite name="common/turtle{waking.hasTap ? '-joy' : ''}" size="var(--side)" />
      </span>
      <span class="goal" data-kept-tap={waking.hasTap || undefined}>
        <Sprite name="common/dice" size="var(--side)" />
        {#if waking.hasTap}<Sprite name="common/hand" size="75%" inset="35% auto auto 30%" />{/if}
      </span>
    </div>
  </div>
{/if}

<style>
  .swim {
    --side: clamp(40 * var(--px), 8vmin, 60px);
    position: relative;
    height: var(--side);
  }

  [data-waking] {
    width: 100%;
    pointer-events: none;
  }

  [data-waking].floating {
    position: fixed;
    top: calc(var(--target) + var(--gap-small) + var(--safe-top));
    left: 50%;
    z-index: var(--layer-flight);
    width: min(70vw, 16em);
    padding: 2px var(--gap);
    box-shadow: 0 4px 0 var(--shadow);
    transform: translate(-50%);
  }

  .swim > span {
    position: absolute;
  }

  .lane {
    inset: 42% calc(var(--side) / 2) 14%;
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: var(--radius-round);
    background: var(--white);
  }

  .water {
    position: absolute;
    inset: 0 100% 0 -100%;
    background: var(--sea);
  }

  .swimmer {
    inset: 0 var(--side) 0 0;
  }

  .water,
  .swimmer {
    transition: transform var(--time) linear;
  }

  .swimmer > :global(img) {
    --to: translate(0, -8%) rotate(-5deg);
    animation: move-to 0.5s ease-in-out infinite alternate;
  }

  .goal {
    right: 0;
  }
</style>
