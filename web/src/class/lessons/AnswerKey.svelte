<!-- @component Steps that our notes do not tell of, such as a check's or her own, with their answers. -->
<script lang="ts">
  import { textOf } from '$shared/text';
  import { lineOf, titleOf, wordsOf } from '../steps';
  import type { Step } from './lessons';

  let { steps, showsAnswers }: { steps: readonly Step[]; showsAnswers: boolean } = $props();
</script>

<ol class="prose">
  {#each steps as step (step.name)}
    <li>
      {step.kind === 'vote' || step.kind === 'throw' ? textOf(lineOf(step)) : titleOf(step)}
      {#if step.kind === 'vote'}
        {#if showsAnswers && step.right}<strong>({wordsOf(step, step.right)})</strong>{/if}
        {#if step.about}<small>{titleOf(step)}</small>{/if}
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    padding-left: 1.4em;
    list-style: decimal;
  }

  small {
    display: block;
    color: var(--ink-soft);
  }
</style>
