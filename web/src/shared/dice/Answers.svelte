<!-- @component The guesses to choose from. A tap picks one and reads it aloud; the main button then goes on. -->
<script lang="ts" generics="T extends Answer">
  import type { Snippet } from 'svelte';
  import Dots from '../ui/Dots.svelte';
  import { play } from '../sound';
  import { speak } from '../speech';
  import { t } from '../text';
  import { Both, fitted, Sprite } from '../ui';
  import { takeFocus } from './focus';
  import type { Answer } from './line';

  interface Props {
    answers: readonly T[];
    picked: T | null;
    onpick: (answer: T) => void;
    /** False for a vote, which a pointing hand would sway. */
    suggests?: boolean;
    /** Draws some answers in place of their picture and label, in a sized container. */
    isDrawn?: (answer: T) => boolean;
    drawing?: Snippet<[T]>;
  }

  let { answers, picked, onpick, suggests = true, isDrawn, drawing }: Props = $props();

  function pick(answer: T): void {
    onpick(answer);
    play('tap');
    void speak(answer.label.id, answer.label.params);
  }
</script>

<div
  class={[
    'answers spread',
    { four: answers.length === 4, many: answers.length > 4, six: [5, 6].includes(answers.length) },
  ]}
  role="group"
  aria-label={t('lab-your-guess')}
  {@attach takeFocus}
>
  {#each answers as answer, index (answer)}
    <button
      type="button"
      class={['answer-card centred-column', { 'answer-lit': !picked, 'answer-picked': answer === picked }]}
      aria-pressed={answer === picked}
      data-answer={answer.value}
      data-suggested={(suggests && !picked && index === 0) || undefined}
      onclick={() => pick(answer)}
    >
      {#if isDrawn?.(answer)}
        <span class="drawing">{@render drawing?.(answer)}</span>
      {:else}
        {#if answer.picture}<span class="picture"><Sprite name={answer.picture} /></span>{/if}
        <span class={['label', { numeral: answer.dots || !answer.picture }]} {@attach fitted}>
          <Both {...answer.label} />{#if answer.dots}<Dots count={answer.dots} />{/if}
        </span>
      {/if}
      {#if answer === picked}<Sprite
          name="lab/flag"
          size="calc(var(--target) * 0.8)"
          inset="calc(var(--target) * -0.15) 0 auto auto"
        />{/if}
    </button>
  {/each}
</div>

<style>
  .answers {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: min(100cqh, 46cqw);
    align-content: center;
    gap: var(--gap);
  }

  button {
    gap: var(--gap-small);
    padding: var(--gap) var(--gap) calc(var(--gap) + 6px);
    font-size: calc(var(--text) * 1.15);
    font-weight: 900;
    line-height: 1.1;
    transition: transform var(--time) var(--bounce);
  }

  [aria-pressed='false']:not(.answer-lit) {
    transform: scale(0.92);
  }

  .picture {
    flex: 1;
    align-self: stretch;
    min-height: 0;
  }

  .drawing {
    position: relative;
    container-type: size;
    flex: 1;
    align-self: stretch;
  }

  .label:only-of-type {
    margin: auto;
  }

  .label.numeral {
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-size: 1.7em;
  }

  @container (max-aspect-ratio: 3 / 2) and (max-width: 560px) {
    .answers:not(.many) {
      grid-template: repeat(3, minmax(0, 1fr)) / minmax(0, 1fr);
    }

    .answers:not(.four):not(.many) button {
      flex-direction: row;
      gap: var(--gap-large);
      padding-block: 4px 9px;
      font-size: calc(var(--text) * 1.4);
      text-align: left;
    }

    .answers:not(.four):not(.many) .picture {
      flex: 0 0 34%;
    }
  }

  .many {
    grid-template: none / repeat(4, minmax(0, 1fr));
    grid-auto-flow: row;
    grid-auto-rows: minmax(0, 1fr);
  }

  .six {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .many button {
    justify-content: center;
    gap: 0;
    padding: var(--gap-small) 2px calc(var(--gap-small) + 6px);
  }

  @container (max-aspect-ratio: 1 / 1) {
    .many {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  @container (max-aspect-ratio: 7 / 4) {
    .answers.four {
      grid-auto-flow: row;
      grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    }
  }
</style>
