<!-- @component What the class found, to print: one meeting, or the whole term. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { go, goInstead } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Awaited, Button } from '$shared/ui';
  import '$shared/dice/dice.css';
  import type { TeacherView } from '../../line.svelte';
  import Paper from '../../Paper.svelte';
  import { calledOf, classTitle } from '../../signs';
  import { dayWords } from '../../days';
  import type { Leader } from '../leader';
  import HomeworkPart from './HomeworkPart.svelte';
  import LessonPart from './LessonPart.svelte';
  import Term from './Term.svelte';

  interface Props {
    view: TeacherView;
    leader: Leader;
    /** A meeting's number, or `term`. Without it, she sees the latest meeting. */
    wanted?: string;
  }

  let { view, leader, wanted }: Props = $props();

  const asking = untrack(() => leader.results());
  const title = $derived(`${t('class-summary')}: ${classTitle(view)}`);
</script>

<Awaited answer={asking}>
  {#snippet children(results)}
    {const days = $derived(new Map(results.sections.map(({ meeting, day }) => [`${meeting}`, day])))}
    {const shown = $derived(wanted ?? [...days.keys()].pop() ?? 'term')}
    {const sections = $derived(
      results.sections.filter(({ meeting }) => shown === 'term' || `${meeting}` === shown),
    )}
    {const part = $derived(shown === 'term' ? t('thinking-term') : t('thinking-meeting', { number: shown }))}
    <Paper title="{title}, {part}" onback={() => go('class', leader.code, 'teacher')}>
      {#snippet tools()}
        <select
          class="white-card"
          aria-label={t('thinking-which')}
          value={shown}
          data-which
          onchange={({ currentTarget }) => goInstead('class', leader.code, 'summary', currentTarget.value)}
        >
          <option value="term">{t('thinking-term')}</option>
          {#each days as [number, day] (number)}
            <option value={number}>{t('thinking-meeting', { number })} · {dayWords(day, 'short')}</option>
          {/each}
        </select>
        <Button icon="common/icon-save" label={t('class-sheet')} onclick={() => leader.saveSheet()} />
      {/snippet}
      <div class="summary charted" data-summary={shown}>
        <h1><bdi>{title}</bdi></h1>
        <p>{part} · {t('class-pupils', { count: results.pupils.length })}</p>
        {#if !sections.length}
          <p class="prose">{results.pupils.map(calledOf).join(', ')}</p>
          {#if !results.homework.length}<p class="prose">{t('thinking-nothing')}</p>{/if}
        {:else if shown === 'term'}
          <Term {results} />
        {:else}
          {#each sections as section (section)}<LessonPart {section} {results} />{/each}
        {/if}
        {#each results.homework.filter(({ day }) => shown === 'term' || day === days.get(shown)) as homework (homework)}
          <HomeworkPart {homework} pupils={results.pupils} />
        {/each}
      </div>
    </Paper>
  {/snippet}
</Awaited>

<style>
  select {
    flex: 1 1 10em;
    min-height: var(--target);
    max-width: 20em;
    margin-right: auto;
    padding: 0 0.6em;
    border: var(--outline);
    background: var(--white);
    appearance: auto;
  }

  .summary {
    --grain: 3px;
  }

  .summary :global(h2) {
    margin-top: 1.2em;
    border-bottom: var(--outline);
    font-size: 1.35em;
    break-after: avoid;
  }

  .summary :global(h3) {
    margin: 1.1em 0 0.4em;
    font-size: 1.1em;
    break-after: avoid;
  }

  .summary :global(.prose) {
    margin-top: 0.4em;
  }

  .summary :global(.note) {
    color: var(--ink-soft);
    font-size: 0.9em;
  }

  .summary :global(section) {
    break-inside: avoid;
  }
</style>
