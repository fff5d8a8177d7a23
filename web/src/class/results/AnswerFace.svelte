<!-- @component One answer of a vote: its picture, `--picture` wide, over its word or number. -->
<script lang="ts">
  import { inSecond, textOf } from '$shared/text';
  import Dots from '$shared/ui/Dots.svelte';
  import { Both, Sprite } from '$shared/ui';
  import CastPicture from '../CastPicture.svelte';
  import { answerOf, hasOwnAnswers, type Vote } from '../steps';
  import Fraction from './Fraction.svelte';

  let { step, value }: { step: Vote; value: string } = $props();

  const { label, picture, dots, cast, fraction } = $derived(answerOf(step, value));
  /** If one answer takes two lines, all leave room for two, so that the columns of votes start level. */
  const isTall = $derived(
    step.answers.map((each) => answerOf(step, each).label).some(({ id, params }) => inSecond(id, params)),
  );
</script>

<span class="centred-column">
  {#if cast}
    <span class="cast" role="img" aria-label={textOf(label)}><CastPicture {cast} /></span>
  {:else if fraction}
    <span class="numeral"><Fraction {...fraction} /></span>
  {:else if hasOwnAnswers(step)}
    <Sprite name={picture} size="calc(var(--picture) * 0.6)" />
    <span class="typed" dir="auto">{value}</span>
  {:else}
    {#if picture}<Sprite name={picture} size="var(--picture)" />{/if}
    <span class={['words with-icon', { numeral: /\d/.test(value), tall: isTall }]}>
      <Both {...label} />{#if dots && picture}<Dots count={dots} />{/if}
    </span>
  {/if}
</span>

<style>
  .words {
    gap: 0.25em;
    min-height: 1.5em;
    font-weight: 900;
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }

  .numeral {
    min-height: 1em;
    font-size: 1.5em;
  }

  .tall {
    min-height: 2.4em;
  }

  .tall.numeral {
    min-height: 1.6em;
  }

  .cast {
    container-type: size;
    width: 100%;
    height: var(--cast-height, calc(var(--picture) + 1.5em));
  }

  .typed {
    max-width: 100%;
    font-size: 0.7em;
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
  }
</style>
