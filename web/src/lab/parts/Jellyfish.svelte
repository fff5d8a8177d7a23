<!-- @component A jellyfish, `--jellyfish` wide, with its size, and the net if one has just been cast. -->
<script lang="ts">
  import { inMood } from '$shared/table';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import Dots from './Dots.svelte';

  interface Props {
    colour: string;
    size: number;
    fate?: 'free' | 'cheering' | 'caught' | 'torn';
  }

  let { colour, size, fate = 'free' }: Props = $props();

  const MOST_DOTS = 15;
  const MOODS = { free: 'calm', cheering: 'joy', caught: 'surprise', torn: 'joy' } as const;
</script>

<div class="jellyfish" role="img" aria-label={t('lab-jellyfish', { size })}>
  <div class={['body', fate]}>
    <Sprite name={inMood(`jelly/jelly-${colour}`, MOODS[fate])} />
    {#if fate === 'caught'}
      <div class="jar"><Sprite name="jelly/jar" /><Sprite name="jelly/jelly-{colour}-joy" /></div>
    {:else if fate === 'torn'}
      <div class="net"><Sprite name="jelly/net-torn" /></div>
    {/if}
  </div>
  <div class="size" style:background="var(--jelly-{colour}-pale)">
    {size}
    {#if size <= MOST_DOTS}<Dots count={size} />{/if}
  </div>
</div>

<style>
  .jellyfish {
    display: grid;
    flex: none;
    justify-items: center;
  }

  .body {
    position: relative;
    width: var(--jellyfish);
    height: calc(var(--jellyfish) * 1.15);
    animation: bob calc(2s * var(--pace)) ease-in-out infinite alternate;
  }

  .cheering {
    animation-duration: calc(0.3s * var(--pace));
  }

  .caught > :global(img) {
    visibility: hidden;
  }

  .jar,
  .net {
    position: absolute;
    inset: 0;
    animation: arrive var(--time) var(--bounce);
  }

  .jar > :global(img + img) {
    position: absolute;
    top: 12%;
    scale: 0.62;
  }

  .net {
    inset: 25% -25% -5% 35%;
  }

  .size {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0 0.45em;
    border: var(--outline);
    border-radius: var(--radius-round);
    font-size: max(1.2rem, var(--jellyfish) * 0.24);
    font-weight: 900;
  }

  @keyframes bob {
    to {
      transform: translateY(-4%);
    }
  }

  @keyframes arrive {
    from {
      transform: scale(0.7);
    }
  }
</style>
