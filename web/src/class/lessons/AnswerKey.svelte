<!-- @component A check's questions, as Ulov has worked them out. -->
<script lang="ts">
  import { textOf } from '$shared/text';
  import { lineOf, titleOf, wordsOf } from '../steps';
  import type { Step } from './lessons';

  let { steps, showsAnswers }: { steps: readonly Step[]; showsAnswers: boolean } = $props();
</script>

<ol class="prose">
  {#each steps.filter((step) => step.kind === 'vote') as step (step.name)}
    <li>
      {textOf(lineOf(step))}
      {#if showsAnswers && step.right}<strong>({wordsOf(step, step.right)})</strong>{/if}
      {#if step.about}<small>{titleOf(step)}</small>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.35em;
    padding-left: 1.4em;
    list-style: decimal;
  }

  small {
    display: block;
    color: var(--ink-soft);
  }
</style>
