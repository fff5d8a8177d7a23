<!-- @component What a question is about: a cast with the run that came before, or a picture. It fills a sized container. -->
<script lang="ts">
  import Try from '$shared/dice/Try.svelte';
  import { Sprite } from '$shared/ui';
  import CastPicture from './CastPicture.svelte';
  import { colourOf, subjectOf, type Vote } from './steps';

  let { step }: { step: Vote } = $props();

  /** As many as the question's words tell of. */
  const RUN = 5;

  const picture = $derived(subjectOf(step));
</script>

{#if step.cast}
  {const colour = $derived(colourOf(step.cast.size))}
  <div class="subject">
    <div class="cast"><CastPicture cast={step.cast} /></div>
    {#if step.about === 'after-misses' || step.about === 'after-catches'}
      <div class="run" data-run={step.about}>
        {#each { length: RUN }, place (place)}<Try {colour} hit={step.about === 'after-catches'} />{/each}
        <span class="next"><Try {colour} /><Sprite name="signs/ask" size="70%" inset="24% 15% auto" /></span>
      </div>
    {/if}
  </div>
{:else if picture}
  <div class="centred"><Sprite name={picture} size="86cqmin" /></div>
{/if}

<style>
  .subject {
    --jar: min(28cqw, 16cqh);
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--gap-small);
    height: 100%;
  }

  .cast {
    container-type: size;
    flex: 1;
    align-self: stretch;
  }

  .run {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 2px;
    padding: calc(var(--jar) * 0.1);
    border-radius: var(--radius-small);
    background: var(--ice);
  }

  .next {
    position: relative;
  }

  @container (min-aspect-ratio: 5 / 4) {
    .subject {
      --jar: min(13cqw, 40cqh);
      flex-direction: row;
    }
  }
</style>
