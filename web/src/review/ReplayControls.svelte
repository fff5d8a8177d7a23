<!-- @component First, back, play, next and last, and a slider on which the game's moments are marked. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { RoundButton, Sprite } from '$shared/ui';
  import type { Replay } from './replay.svelte';

  let { replay }: { replay: Replay } = $props();

  const { step, last, isPlaying, past } = $derived(replay);
  const isAtMoment = $derived(replay.isBeforeLuck || replay.look !== undefined);
  const marks = $derived([
    ...past.looks.map((look) => ({ at: look.step, icon: 'common/icon-hint' })),
    ...past.review.luck.flatMap(({ luckiest }) =>
      luckiest ? { at: luckiest.step, icon: 'common/cheer-luck' } : [],
    ),
  ]);

  let nextButton = $state<HTMLButtonElement>();
  $effect(() => nextButton?.focus({ preventScroll: true }));

  function onkeydown(event: KeyboardEvent): void {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[key];
    // The slider and the table's own rows have their own use for these keys.
    const isTaken = defaultPrevented || target instanceof HTMLInputElement || altKey || ctrlKey || metaKey;
    if (wanted === undefined || isTaken) return;
    event.preventDefault();
    replay.goTo(wanted);
  }
</script>

<svelte:window {onkeydown} />

<div class="controls" role="group" aria-label={t('replay-controls')}>
  <RoundButton
    icon="common/icon-first"
    label={t('replay-first')}
    inactive={step === 0}
    onclick={() => replay.goTo(0)}
  />
  <span class="mirrored">
    <RoundButton
      icon="common/icon-next"
      label={t('replay-back')}
      inactive={step === 0}
      data-repeats
      onclick={() => replay.goTo(step - 1)}
    />
  </span>
  <RoundButton
    icon={isPlaying ? 'common/icon-pause' : 'common/icon-play'}
    label={isPlaying ? t('replay-pause') : t('replay-play')}
    tone={isAtMoment || isPlaying ? 'cream' : 'sun'}
    inactive={last === 0}
    onclick={() => replay.playOrPause()}
  />
  <RoundButton
    bind:element={nextButton}
    icon="common/icon-next"
    label={t('replay-next')}
    tone={isAtMoment ? 'sun' : 'cream'}
    inactive={step === last}
    data-repeats
    onclick={() => replay.goTo(step + 1)}
  />
  <RoundButton
    icon="common/icon-last"
    label={t('replay-last')}
    inactive={step === last}
    onclick={() => replay.goTo(last)}
  />
  <div class="slider">
    <span class="groove">
      <span class="behind" style:--at={step / (last || 1)}></span>
      {#each marks as { at, icon }, place (place)}
        <span class="mark" style:--at={at / last}><Sprite name={icon} /></span>
      {/each}
    </span>
    <input
      type="range"
      class="layer"
      min="0"
      max={last}
      aria-label={t('replay-jump')}
      aria-valuetext={t('replay-step', { step, last })}
      bind:value={() => step, (wanted) => replay.goTo(wanted)}
    />
  </div>
</div>

<style>
  .controls {
    --target: clamp(44 * var(--px), 8.5vmin, 72px);
    --thumb: calc(var(--target) * 0.5);
    --edge: clamp(3px, 0.8vmin, 8px);
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--edge);
    padding: var(--edge) calc(var(--edge) + var(--safe-right)) calc(var(--edge) + var(--safe-bottom))
      calc(var(--edge) + var(--safe-left));
    border-top: var(--outline);
    background: var(--sand);
  }

  .mirrored {
    display: flex;
  }

  .mirrored :global(img) {
    transform: scale(-1, 1);
  }

  .slider {
    position: relative;
    flex: 1;
    align-self: stretch;
    margin-inline: var(--edge);
  }

  input {
    width: 100%;
    height: 100%;
    border-radius: var(--radius-small);
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: var(--outline);
    border-radius: 50%;
    background: var(--white);
    appearance: none;
  }

  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb);
    border: var(--outline);
    border-radius: 50%;
    background: var(--white);
  }

  .groove {
    position: absolute;
    inset-block: calc(50% - 4px);
    inset-inline: calc(var(--thumb) / 2);
    border-radius: 4px;
    background: var(--white);
    box-shadow: 0 0 0 2px var(--ink);
  }

  .behind {
    display: block;
    inline-size: calc(var(--at) * 100%);
    block-size: 100%;
    border-radius: inherit;
    background: var(--sea);
  }

  .mark {
    --size: calc(var(--target) * 0.36);
    position: absolute;
    inset-block-end: 11px;
    inset-inline-start: calc(var(--at) * 100% - var(--size) / 2);
    width: var(--size);
    height: var(--size);
  }

  @media (max-width: 520px) {
    .mark {
      display: none;
    }
  }

  /* A phone on its side has no height to spare. */
  @media (orientation: landscape) and (max-height: 520px) {
    .controls {
      flex-direction: column;
      padding-left: var(--edge);
      border-top: 0;
      border-left: var(--outline);
    }

    .slider {
      writing-mode: vertical-lr;
    }

    .mark {
      display: none;
    }
  }
</style>
