<!-- @component Who gave each wrong answer to the open question, and what it stands for. -->
<script lang="ts">
  import { t } from '$shared/text';
  import type { TeacherView } from '../line.svelte';
  import { wordsOf, type Vote } from '../steps';
  import { thatOf } from './marks';
  import MarkSign from './MarkSign.svelte';
  import Named from './Named.svelte';

  let { step, pupils }: { step: Vote; pupils: TeacherView['pupils'] } = $props();

  const groups = $derived(
    step.answers
      .map((answer) => ({
        answer,
        givers: pupils.filter(({ vote, mark }) => mark === 'wrong' && vote === answer),
      }))
      .filter(({ givers }) => givers.length),
  );
</script>

{#if step.is_guess}
  <p class="prose with-icon"><MarkSign mark="guess" />{t('thinking-is-guess')}</p>
{:else if groups.length}
  <ul class="stack" aria-label={t('thinking-wrong-answers')}>
    {#each groups as { answer, givers } (answer)}
      {const myth = $derived(givers[0].myth)}
      <li data-wrong={answer} data-stands-for={myth}>
        <MarkSign mark="wrong" />
        <p class="prose">
          <strong><bdi>{wordsOf(step, answer)}</bdi></strong>
          {#if myth}<span>{t('thinking-suggests', thatOf(myth))}</span>{/if}
        </p>
        <div><Named pupils={givers} /></div>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.2em 0.5em;
  }

  strong {
    margin-right: 0.4em;
  }

  div {
    grid-column: 2;
  }
</style>
