<!-- @component The guide and what it says: a picture and a short sentence, read aloud when it changes. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { announce } from '../announce';
  import { rebusOf } from '../rebus/rebus';
  import Rebus from './Rebus.svelte';
  import { isReadingAloud, speak, voice } from '../speech';
  import { t, type Params, type Phrase } from '../text';
  import Both from './Both.svelte';
  import { fitted } from './fitted';
  import SpeakButton from './SpeakButton.svelte';
  import Sprite from './Sprite.svelte';

  interface Props {
    /** The guide's sprite. */
    guide: string;
    /** The sentence comes as an id, so that names can be kept from a remote voice. */
    id: string;
    params?: Params;
    /** What the voice says instead. */
    aloud?: Phrase;
    /** A sprite, or a drawing of the caller's own. */
    picture?: string | Snippet;
    /** Where the guide stands. */
    side?: 'left' | 'right';
    /** The caller does the reading aloud and the announcing. */
    quiet?: boolean;
  }

  let { guide, id, params, aloud, picture, side = 'left', quiet = false }: Props = $props();

  /** A sentence of more letters needs smaller ones to fit beside its pictures. */
  const LONG = 60;

  const text = $derived(t(id, params));
  const spoken = $derived(aloud ?? { id, params });
  const hasVoice = $derived(voice() !== null);
  const rebus = $derived(
    isReadingAloud() || typeof picture === 'function' ? undefined : rebusOf(id, params, picture),
  );

  $effect(() => {
    if (!quiet) announce(text);
  });

  $effect(() => {
    if (!quiet && hasVoice && text) untrack(() => speak(spoken.id, spoken.params));
  });
</script>

<div class={['guide with-picture', { right: side === 'right', pictured: rebus }]}>
  <Sprite name={guide} size="var(--guide-size, calc(var(--target) * 1.15))" />
  <div class="bubble cream-card with-picture rest-of-row">
    <svg class="tail" viewBox="0 0 16 24" aria-hidden="true">
      <path class="join" d="M13 2H17V22H13Z" />
      <path d="M14.5 2Q11 9 2 12Q11 15 14.5 22" />
    </svg>
    {#if rebus}
      {#key text}<Rebus words={rebus} />{/key}
    {:else if typeof picture === 'string'}
      <Sprite name={picture} size="calc(var(--target) * 0.75)" />
    {:else}
      {@render picture?.()}
    {/if}
    <p class={['rest-of-row', { long: text.length > LONG }]} {@attach fitted}><Both {id} {params} /></p>
    <SpeakButton
      label={t('common-hear-again')}
      onclick={() => speak(spoken.id, spoken.params, { asked: true })}
    />
  </div>
</div>

<style>
  .guide {
    gap: 12px;
    min-width: 0;
  }

  .right {
    flex-direction: row-reverse;
  }

  .bubble {
    position: relative;
    gap: var(--gap-small);
    min-height: calc(var(--target) + 4px + 2 * var(--line));
    padding: 2px 4px 2px var(--gap);
    border-radius: calc(var(--target) * 0.42);
    box-shadow: 0 4px 0 var(--shadow);
  }

  .tail {
    position: absolute;
    top: calc(50% - 12px);
    left: -16px;
    width: 16px;
    height: 24px;
    overflow: visible;
    fill: var(--cream);
    stroke: var(--ink);
    stroke-width: var(--line);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .join {
    stroke: none;
  }

  .right .tail {
    right: -16px;
    left: auto;
    transform: scale(-1, 1);
  }

  p {
    padding: 2px var(--gap-small);
    font-size: var(--bubble-text, clamp(0.9375rem, 3vmin, 1.5rem));
    line-height: 1.12;
  }

  .pictured {
    --word: calc(var(--target) * 0.95);
  }

  .pictured p {
    --least: 0.875rem;
    font-size: max(var(--least), var(--bubble-text, clamp(0.9375rem, 3vmin, 1.5rem)) * 0.8);
  }

  .pictured .long {
    --least: 0.8125rem;
    padding-inline: 0;
    line-height: 1.05;
  }

  @media (orientation: landscape) and (max-width: 1200px) {
    .pictured {
      --word: min(var(--target) * 0.95, 5vw);
    }
  }

  @media (max-width: 560px), (max-height: 480px) {
    .pictured {
      --word: calc(34 * var(--px));
    }

    .pictured > :global(img),
    .pictured .tail {
      display: none;
    }
  }

  /* The words and their picture need all the width. */
  @media (max-width: 300px) {
    .guide > :global(img),
    .tail {
      display: none;
    }
  }
</style>
