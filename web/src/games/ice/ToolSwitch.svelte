<!-- @component On a question mark: whether a tap on a hole beside her uses the tools, or walks there. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import type { Turn } from './turn.svelte';

  let { turn }: { turn: Turn } = $props();
</script>

{#snippet side(name: 'tools' | 'boots', pictures: string[])}
  {const isBoots = $derived(name === 'boots')}
  {const isSuggested = $derived(turn.suggested === name)}
  <button
    type="button"
    class={[name, { lit: isSuggested }]}
    aria-label={t(`ice-switch-${name}`)}
    title={t(`ice-switch-${name}`)}
    aria-pressed={turn.isWalking === isBoots}
    data-switch={name}
    data-lit={isSuggested || undefined}
    data-suggested={isSuggested || undefined}
    onclick={() => turn.setWalking(isBoots)}
  >
    {#each pictures as picture (picture)}<span><Sprite name={picture} /></span>{/each}
  </button>
{/snippet}

<div class="switch" role="group" aria-label={t('ice-switch')}>
  <span class={['knob', { right: turn.isWalking }]}></span>
  {@render side('tools', ['ice/rod', 'ice/pick'])}
  {@render side('boots', ['ice/boot'])}
</div>

<style>
  .switch {
    position: relative;
    display: flex;
    flex: none;
    border-radius: var(--radius-round);
    background: var(--shallows);
    box-shadow: 0 0 0 2px var(--ink);
  }

  button,
  .knob {
    width: var(--switch);
    height: var(--switch);
    border-radius: 50%;
  }

  button {
    position: relative;
  }

  .knob {
    position: absolute;
    border: var(--outline);
    background: var(--white);
    transition: transform var(--time) var(--bounce);
  }

  .right {
    transform: translate(100%, 0);
  }

  .lit {
    background: var(--sun);
  }

  button span {
    position: absolute;
    inset: 17%;
    transform: var(--shift, translate(0, 0)) scale(var(--size, 1));
  }

  [aria-pressed='false']:not(.lit) span {
    --size: 0.85;
    opacity: 0.75;
  }

  .tools span {
    --shift: translate(8%, -2%);
  }

  .tools span:last-child {
    --shift: translate(-10%, 4%) scaleX(-1);
  }
</style>
