<!-- @component One tap is her vote, and another changes it, until the votes are shown. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { go } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import { isVoiceRemote, say } from '$shared/speech';
  import { t, textOf } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import Guess from '$shared/dice/Guess.svelte';
  import Answers from '$shared/dice/Answers.svelte';
  import DiceScreen from '$shared/dice/DiceScreen.svelte';
  import Stage from '$shared/dice/Stage.svelte';
  import type { Line } from '$shared/dice/line';
  import CastPicture from '../CastPicture.svelte';
  import AnswerFace from '../results/AnswerFace.svelte';
  import { answerSign } from '../results/answer-sign';
  import Fraction from '../results/Fraction.svelte';
  import TypedAnswers from '../results/TypedAnswers.svelte';
  import type { PupilView } from '../line.svelte';
  import { answerOf, colourOf, hasOwnAnswers, hasSubject, lineOf, titleOf, type Vote } from '../steps';
  import Subject from '../Subject.svelte';
  import type { Asker } from './asker';

  let { view, step, asker }: { view: PupilView; step: Vote; asker: Asker } = $props();

  const answers = untrack(() => step.answers.map((value) => answerOf(step, value)));

  /** What she has tapped, until the server has it. */
  let sending = $state<string | null>(null);
  const vote = $derived(sending ?? view.vote);
  const isRight = $derived(view.shown === 'answer' && view.vote === step.right);
  const picked = $derived(answers.find(({ value }) => value === vote) ?? null);

  async function cast(answer: string): Promise<void> {
    sending = answer;
    await asker.vote(step.name, answer);
    if (sending === answer) sending = null;
  }

  function pickTyped(place: number): void {
    play('tap');
    if (!isVoiceRemote()) void say(step.answers[place]);
    void cast(step.answers[place]);
  }

  const line = $derived.by((): Line => {
    if (view.shown === 'nothing') return lineOf(step);
    if (isRight) return { id: 'class-right', picture: 'common/cheer-clap', mood: 'joy' };
    if (step.right && step.is_guess && view.vote)
      return { id: 'thinking-guessed', picture: 'common/dice', mood: 'joy' };
    if (step.right) return { id: 'class-surprise', picture: 'common/cheer-wow', mood: 'surprise' };
    return { id: 'class-look', picture: 'common/icon-tv' };
  });

  $effect(() => {
    if (isRight) play('hit');
  });
</script>

{#snippet water()}<Subject {step} />{/snippet}

{#snippet card(value: string, sign: string, label: string)}
  <figure>
    <div class={['face', { plain: !answerOf(step, value).picture }]}><AnswerFace {step} {value} /></div>
    <figcaption class="with-icon"><Sprite name={sign} size="1.8em" />{label}</figcaption>
  </figure>
{/snippet}

{#snippet board()}
  {#if view.shown !== 'nothing'}
    <div class="cards">
      {#if view.vote && !isRight}{@render card(
          view.vote,
          'lab/flag',
          t(step.is_guess ? 'lab-your-guess' : 'thinking-your-answer'),
        )}{/if}
      {#if step.right}{@render card(
          step.right,
          answerSign(step),
          t(step.is_guess ? 'thinking-counted' : 'class-answer'),
        )}{/if}
      {#if !view.vote && !step.right}<Sprite name="common/icon-tv" size="50cqmin" />{/if}
    </div>
  {:else if step.cast && step.about === 'how-many'}
    <Guess
      colour={colourOf(step.cast.size)}
      guess={vote === null ? null : Number(vote)}
      onguess={(jars) => cast(`${jars}`)}
      suggests={false}
    />
  {:else if hasOwnAnswers(step)}
    <TypedAnswers {step} picked={vote} onpick={pickTyped} />
  {:else}
    <Answers
      {answers}
      {picked}
      onpick={({ value }) => cast(value)}
      suggests={false}
      isDrawn={(answer) => !!(answer.cast ?? answer.fraction)}
    >
      {#snippet drawing(answer)}
        {#if answer.cast}
          <span class="layer" role="img" aria-label={textOf(answer.label)}>
            <CastPicture cast={answer.cast} />
          </span>
        {:else if answer.fraction}
          <span class="fraction centred"><Fraction {...answer.fraction} /></span>
        {/if}
      {/snippet}
    </Answers>
  {/if}
{/snippet}

<div data-vote={view.vote}>
  <DiceScreen title={step.words ? titleOf(step) : t('class-a-question')} {line} onback={() => go()}>
    <Stage
      water={hasSubject(step) ? water : undefined}
      {board}
      isBare={view.shown === 'nothing' && step.about !== 'how-many'}
    />
  </DiceScreen>
</div>

<style>
  .cards {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    height: 100%;
  }

  figure {
    width: min(46cqw, 60cqh);
  }

  .face {
    --picture: min(40cqw, 44cqh);
    font-size: min(7cqw, 12cqh);
  }

  .plain {
    font-size: min(14cqw, 19cqh);
  }

  .fraction {
    font-size: min(42cqw, 34cqh);
  }

  figcaption {
    justify-content: center;
    gap: 0.3em;
    margin-top: var(--gap);
  }
</style>
