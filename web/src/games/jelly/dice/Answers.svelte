<!-- @component The numbers from which a child picks the total of her dice. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { roving } from '../focus';
  import type { Lights } from '../turn/lights';
  import type { Question } from '../show/question.svelte';
  import Tappable from '../Tappable.svelte';

  let { question, lights }: { question: Question; lights: Lights } = $props();

  /** Any other tap tells the page to hurry, but this one has earned a look at the result. */
  function answer(event: Event, number: number): void {
    event.stopPropagation();
    question.answer(number);
  }
</script>

<div class="answers" role="group" aria-label={t('jelly-add-ask')} {@attach roving}>
  {#each question.answers as number (number)}
    <div class="cell">
      <Tappable
        tap="answer {number}"
        {lights}
        label={String(number)}
        onclick={(event) => answer(event, number)}
      >
        <b class={{ tried: question.wrong.includes(number) }}>{number}</b>
      </Tappable>
    </div>
  {/each}
</div>

<style>
  .answers {
    display: flex;
    justify-content: center;
    gap: 2%;
    height: 100%;
  }

  .cell {
    flex: 0 1 calc(var(--bar) * 2.2);
    min-width: var(--target-min);
  }

  b {
    display: grid;
    place-items: center;
    width: 100%;
    height: 92%;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--cream);
    font-size: var(--bar);
    font-weight: 900;
  }

  :global(.lit) b {
    background: var(--sun);
    box-shadow: inset 0 -0.14em 0 var(--sun-shade);
  }

  .tried {
    background: var(--ice);
    color: var(--ink-soft);
    scale: 0.8;
    transition: scale var(--time);
  }
</style>
