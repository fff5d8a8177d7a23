<!-- @component The votes for a teacher's own answers. Paper has no time to fit words to a box, so the rows grow. -->
<script lang="ts">
  import { sum } from '$shared/numbers';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { answerSign } from '../../results/answer-sign';
  import type { Vote } from '../../steps';
  import Bar from './Bar.svelte';

  let { step, votes }: { step: Vote; votes: readonly number[] } = $props();
</script>

<ul>
  {#each step.answers as answer, place (answer)}
    {const isRight = $derived(answer === step.right)}
    <li data-answer={answer} data-votes={votes[place]}>
      <span class="with-icon">
        <bdi class="rest-of-row">{answer}</bdi>
        {#if isRight}<Sprite name={answerSign(step)} size="1.3em" label={t('class-answer')} />{/if}
      </span>
      <Bar
        part={votes[place]}
        whole={sum(votes)}
        colour={isRight && !step.is_guess ? 'jelly-green' : 'sea'}
      />
      <strong>{votes[place]}</strong>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 1.5em;
    align-items: center;
    gap: 0.5em;
    padding: 0.2em 0;
    font-weight: 700;
  }
</style>
