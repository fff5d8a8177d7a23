<!-- @component A vote on the projector: what it is about, beside its answers. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Votes from '../results/Votes.svelte';
  import { hasSubject } from '../steps';
  import Subject from '../Subject.svelte';

  let { step, votes, onhand }: ComponentProps<typeof Votes> = $props();
</script>

<div class="question">
  {#if hasSubject(step)}<div style:flex-grow={step.about?.startsWith('after-') ? 1.6 : 1}>
      <Subject {step} />
    </div>{/if}
  <div style:flex-grow={votes ? 4 : 3}><Votes {step} {votes} {onhand} /></div>
</div>

<style>
  .question {
    display: flex;
    gap: var(--gap);
    height: 100%;
  }

  .question div {
    container-type: size;
    flex: 1;
  }
</style>
