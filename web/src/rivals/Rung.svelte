<!-- @component One rival: its face, its quirk, and its gift, which is a shadow until she has beaten it. -->
<script lang="ts">
  import { play } from '$shared/sound';
  import { inMood, robotOf } from '$shared/table';
  import { t } from '$shared/text';
  import { fitted, Sprite } from '$shared/ui';
  import type { Rival } from './ladders';

  interface Props {
    rival: Rival;
    step: number;
    /** The least help with which she has beaten it. */
    beatenWith?: number;
    isNext: boolean;
    onchoose: () => void;
  }

  let { rival, step, beatenWith, isNext, onchoose }: Props = $props();

  const isBeaten = $derived(beatenWith !== undefined);
</script>

<button
  type="button"
  class={['raised-card springy', { next: isNext }]}
  data-rival={rival}
  data-beaten={isBeaten || undefined}
  data-suggested={isNext || undefined}
  onclick={() => {
    play('tap');
    onchoose();
  }}
>
  <span class="face">
    <Sprite name={inMood(robotOf(rival), isNext ? 'joy' : 'calm')} />
    {#if isBeaten}
      <Sprite name="common/medal" size="48%" inset="auto auto 2% -16%" label={t('rivals-beaten')} />
    {/if}
    {#if beatenWith}
      <Sprite
        name="house/help-{beatenWith}"
        size="34%"
        inset="auto -12% 2% auto"
        label={t('help-has', { level: beatenWith })}
      />
    {/if}
  </span>
  <b {@attach fitted}>{step + 1}. {t(`bot-name-${rival}`)}</b>
  <span class="words" {@attach fitted}>{t(`bot-skill-${rival}`)}</span>
  <span class="quirk"><Sprite name="rivals/quirk-{rival}" /></span>
  <span class={['gift', { unearned: !isBeaten }]}><Sprite name="aquarium/gift-{rival}" /></span>
</button>

<style>
  button {
    --face: calc(66 * var(--px));
    display: grid;
    grid-template: 'face name quirk gift' auto 'face words quirk gift' auto / auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0 6px;
    width: 100%;
    padding: 4px 8px 8px 10px;
    text-align: left;
  }

  .next {
    --surface: var(--sun-glow);
    --shade: var(--sun);
  }

  .face {
    position: relative;
    grid-area: face;
    width: var(--face);
    height: var(--face);
  }

  b {
    grid-area: name;
    align-self: end;
    font-weight: 900;
  }

  .words {
    grid-area: words;
    align-self: start;
    font-size: var(--text-small);
    font-weight: 700;
    line-height: 1.05;
  }

  .quirk {
    grid-area: quirk;
    width: calc(var(--face) * 0.8);
    height: calc(var(--face) * 0.8);
    padding: 3px;
    border-radius: var(--radius-small);
    background: var(--sky);
  }

  .gift {
    grid-area: gift;
    width: calc(var(--face) * 0.5);
    height: calc(var(--face) * 0.5);
  }

  .unearned {
    filter: brightness(0);
    opacity: 0.18;
  }

  @media (min-width: 620px) {
    button {
      --face: clamp(56px, min(15vmin, 10vw), 124px);
      grid-template:
        'face face' auto 'name name' auto 'words words' minmax(3.2em, auto)
        'quirk gift' auto / 3fr 2fr;
      justify-items: center;
      gap: 2px 4px;
      padding: var(--gap-small) var(--gap-small) calc(var(--gap-small) + 8px);
      text-align: center;
    }

    .quirk {
      width: calc(var(--face) * 0.7);
      height: calc(var(--face) * 0.7);
    }

    .gift {
      width: calc(var(--face) * 0.45);
    }
  }
</style>
