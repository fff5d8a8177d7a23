<!-- @component A question as the class will get it, with Ulov's answer and what each wrong one stands for. -->
<script lang="ts">
  import { t, textOf } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { lineOf, wordsOf, type Vote } from '../steps';

  let { step }: { step: Vote } = $props();
</script>

<div class="solution white-card stack" role="status" data-solution={step.right}>
  <p>{textOf(lineOf(step))}</p>
  <p class="with-icon">
    <Sprite name="signs/yes" size="1.4em" />
    {t(step.about === 'how-many' ? 'own-likeliest' : 'own-answer-is', { answer: wordsOf(step, step.right) })}
  </p>
  {#if !step.is_guess}
    <ul class="prose">
      {#each step.wrong as { answer, myth } (answer)}
        <li data-myth={myth}><strong>{wordsOf(step, answer)}:</strong> {t(`lab-myth-claim-${myth}`)}</li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .solution {
    align-content: start;
    gap: var(--gap-small);
    padding: var(--gap);
  }

  ul {
    font-size: var(--text-small);
  }

  strong {
    font-weight: 900;
  }
</style>
