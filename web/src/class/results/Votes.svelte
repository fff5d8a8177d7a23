<!-- @component A column of votes over each answer. It fills a sized container. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { answerOf, hasOwnAnswers, wordsOf, type Vote } from '../steps';
  import { answerSign } from './answer-sign';
  import AnswerFace from './AnswerFace.svelte';
  import TypedAnswers from './TypedAnswers.svelte';

  interface Props {
    /** Its right answer is marked, unless that is empty. */
    step: Vote;
    /** Until they are shown, only the answers are. */
    votes: readonly number[] | null;
    /** With no devices, a tap on an answer counts one raised hand. */
    onhand?: (place: number) => void;
  }

  let { step, votes, onhand }: Props = $props();

  const most = $derived(Math.max(5, ...(votes ?? [])));
  const faces = $derived(step.answers.map((value) => answerOf(step, value)));
</script>

{#if hasOwnAnswers(step)}
  <TypedAnswers {step} {votes} onpick={onhand} />
{:else}
  <ul
    class={{
      bare: !votes,
      casts: step.other,
      pictured: faces.some(({ picture }) => picture),
      fractions: faces.some(({ fraction }) => fraction),
      guess: step.is_guess,
    }}
    style:--columns={step.answers.length}
  >
    {#each step.answers as value, place (value)}
      {const count = $derived(votes?.[place] ?? 0)}
      <li class={{ right: value === step.right }} data-answer={value} data-votes={votes && count}>
        {#if votes}
          <div class="well centred-column">
            {#if value === step.right}<Sprite
                name={answerSign(step)}
                size="1.3em"
                label={t('class-answer')}
              />{/if}
            <strong>{count}</strong>
            <div class="bar" style:height="calc((100% - {step.right ? 3.2 : 1.9}em) * {count / most})"></div>
          </div>
        {/if}
        <div class="face"><AnswerFace {step} {value} /></div>
        {#if onhand}
          <button
            type="button"
            class="layer"
            aria-label={t('class-count-hand', { answer: wordsOf(step, value) })}
            data-repeats
            onclick={() => onhand(place)}
          ></button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    --picture: min(70cqw / var(--columns), 24cqh);
    display: flex;
    height: 100%;
    font-size: max(var(--least-type, 10px), min(36cqw / var(--columns), 3.6cqw, 7cqh));
  }

  .bare {
    --picture: min(80cqw / var(--columns), 100cqh - 2.5em);
    align-items: center;
  }

  .casts {
    --picture: min(18cqw, 46cqh - 2.6em);
    --cast-height: 46cqh;
  }

  .casts.bare {
    --picture: min(20cqw, 100cqh - 3em);
    --cast-height: 100cqh;
  }

  /* All are as tall as the tallest, so that the columns stand on one line. */
  .face {
    display: grid;
    align-items: center;
  }

  .fractions .face {
    min-height: 3.5em;
  }

  .pictured .face {
    min-height: calc(var(--picture) + 1.5em);
  }

  .casts .face {
    height: var(--cast-height);
  }

  li {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    justify-content: end;
    border-radius: var(--radius-small);
  }

  .right {
    background: var(--jelly-green-pale);
  }

  .well {
    flex: 1;
    justify-content: end;
    min-height: 0;
    margin-bottom: 0.2em;
    border-bottom: var(--outline);
  }

  strong {
    font-size: 1.4em;
  }

  .bar {
    --from: scaleY(0);
    flex: none;
    width: min(70%, 5em);
    border-radius: 0.3em 0.3em 0 0;
    background: var(--sea);
    box-shadow: inset 0 0 0 var(--line) var(--ink);
    transform-origin: bottom;
    transition: height var(--time) var(--ease);
    animation: move-from var(--time-slow) var(--ease);
  }

  .right .bar {
    background: var(--jelly-green);
  }

  .guess .right {
    background: var(--sky);
  }

  .guess .right .bar {
    background: var(--sea);
  }

  button {
    width: 100%;
    border-radius: inherit;
  }
</style>
