<!-- @component One pupil's misconceptions, and her marks in each lesson. The latest is first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { errorText, t } from '$shared/text';
  import { problemOf } from '$shared/api';
  import { Sprite } from '$shared/ui';
  import type { TeacherView } from '../line.svelte';
  import { titleOf, wordsOf } from '../steps';
  import { dayWords } from '../days';
  import type { Leader } from './leader';
  import { lessonOrTables, scoreOf, thatOf } from './marks';
  import MarkSign from './MarkSign.svelte';

  let { pupil, beliefs, leader }: { pupil: number; beliefs: TeacherView['beliefs']; leader: Leader } =
    $props();

  const asking = untrack(() => leader.courseOf(pupil));
</script>

{#await asking then lessons}
  {#if lessons.length}
    <section class="stack" data-course={pupil}>
      <h3>{t('thinking-course')}</h3>
      {#each beliefs.filter(({ holders }) => holders.includes(pupil)) as { myth } (myth)}
        <p data-still={myth}>{t('thinking-pupil-still', thatOf(myth))}</p>
      {/each}
      {#each beliefs.filter(({ former }) => former.includes(pupil)) as { myth } (myth)}
        <p class="prose" data-no-longer={myth}>{t('thinking-pupil-no-longer', thatOf(myth))}</p>
      {/each}
      {#each [...lessons].reverse() as { day, lesson, votes, experiments, work }, index (index)}
        <details open={!index && work.came}>
          <summary class="with-icon">
            <Sprite name="common/icon-next" size="1em" />
            <span class="rest-of-row">{lessonOrTables(lesson)} <small>{dayWords(day, 'short')}</small></span>
            {#if !work.came}{t('thinking-mark-absent')}{:else if work.marked}{scoreOf(
                work.right,
                work.marked,
              )}{/if}
          </summary>
          <ul class="prose">
            {#each votes as step (step.name)}
              {const vote = $derived(work.votes[step.name])}
              <li>
                <bdi class="rest-of-row">{titleOf(step)}</bdi>
                <span class="answer with-icon">
                  {#if vote}
                    <bdi class="rest-of-row">{wordsOf(step, vote.answer)}</bdi><MarkSign mark={vote.mark} />
                  {:else}
                    {t('thinking-mark-unanswered')}
                  {/if}
                </span>
              </li>
            {/each}
            {#if experiments.length}
              <li>
                <span class="rest-of-row">{t('thinking-experiments')}</span>
                {scoreOf(work.finished.length, experiments.length)}
              </li>
            {/if}
          </ul>
        </details>
      {/each}
    </section>
  {/if}
{:catch error}
  <p class="alarm" role="alert">{errorText(problemOf(error))}</p>
{/await}

<style>
  section {
    gap: var(--gap-small);
  }

  h3 {
    font-size: 1em;
  }

  details {
    padding: 0 var(--gap);
    border-radius: var(--radius-small);
    background: var(--white);
  }

  summary {
    min-height: var(--target-min);
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  details[open] summary :global(img) {
    transform: rotate(90deg);
  }

  small {
    font-weight: 700;
    white-space: nowrap;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding: 0.25em 0;
    border-top: 1px solid var(--cream-shade);
  }

  .answer {
    max-width: 50%;
    text-align: right;
  }
</style>
