<!-- @component What the class found, to print. Under each lesson and day: each vote, each pooled chart, and a row for each pupil. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schema } from '$shared/api';
  import { go } from '$shared/route.svelte';
  import { hasText, language, t, textOf } from '$shared/text';
  import { Awaited, Button, RoundButton, scrollable } from '$shared/ui';
  import '$shared/dice/dice.css';
  import { lessonTitle } from '../lessons/lessons';
  import Lines from '../lessons/Lines.svelte';
  import CastBars from '../results/CastBars.svelte';
  import ClassChart from '../results/ClassChart.svelte';
  import Votes from '../results/Votes.svelte';
  import { calledOf, dashed } from '../signs';
  import { lineOf, titleOf } from '../steps';
  import type { Leader } from './leader';
  import PupilTables from './PupilTables.svelte';

  let { leader }: { leader: Leader } = $props();

  const asking = untrack(() => leader.results());

  function headingOf({ lesson, day }: Schema['Section']): string {
    const when = day
      ? new Date(`${day}T12:00`).toLocaleDateString(language(), { dateStyle: 'long' })
      : t('class-no-day');
    return `${lesson ? lessonTitle(lesson) : t('class-step-tables')} · ${when}`;
  }

  $effect(() => {
    document.documentElement.classList.add('on-paper');
    return () => document.documentElement.classList.remove('on-paper');
  });
</script>

<svelte:head><title>{t('class-summary')} {dashed(leader.code)}</title></svelte:head>

<Awaited answer={asking}>
  {#snippet children(results)}
    <main class="charted full-screen">
      <nav>
        <RoundButton
          icon="common/icon-back"
          label={t('common-back')}
          onclick={() => go('class', leader.code, 'teacher')}
        />
        <Button icon="common/icon-save" label={t('class-sheet')} onclick={() => leader.saveSheet()} />
        <Button icon="common/icon-print" label={t('class-print')} tone="sun" onclick={() => print()} />
      </nav>
      <div class="scroller" {@attach scrollable}>
        <article>
          <h1>{t('class-summary')}</h1>
          <p>{dashed(leader.code)} · {t('class-pupils', { count: results.pupils.length })}</p>
          {#each results.sections as section, index (index)}
            <h2>{headingOf(section)}</h2>
            {#if section.lesson && hasText(`lab-lesson-aims-${section.lesson.name}`)}
              <h3>{t('lab-teacher-aims')}</h3>
              <Lines id="lab-lesson-aims-{section.lesson.name}" />
            {/if}
            <div class="findings">
              {#each section.steps as found (found.step.name)}
                <section>
                  <h3>{'votes' in found ? textOf(lineOf(found.step)) : titleOf(found.step)}</h3>
                  <div class={['chart', { tall: 'tally' in found }]}>
                    {#if 'votes' in found}
                      <Votes step={found.step} votes={found.votes} />
                    {:else}
                      <ClassChart step={found.step} counts={found.tally.counts} />
                    {/if}
                  </div>
                </section>
              {/each}
            </div>
            {#each section.tables as casts, at (at)}
              <section>
                <h3>{t('class-step-casts')}: {t(`game-name-${casts.game}`)}</h3>
                <div><CastBars {casts} /></div>
              </section>
            {/each}
            <PupilTables {section} pupils={results.pupils} />
          {:else}
            <p>{results.pupils.map(calledOf).join(', ')}</p>
          {/each}
        </article>
      </div>
    </main>
  {/snippet}
</Awaited>

<style>
  main {
    --target: 48px;
    --grain: 3px;
    --line: 2px;
    background: var(--white);
    font-size: 15px;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--gap-small);
    padding: var(--gap-small) var(--gap);
    border-bottom: var(--outline);
    background: var(--sand);
  }

  article {
    max-width: 56em;
    margin: auto;
    padding: 1em;
  }

  h2 {
    margin-top: 1.2em;
    border-bottom: var(--outline);
    font-size: 1.35em;
    break-after: avoid;
  }

  h3 {
    margin: 1.1em 0 0.4em;
    font-size: 1.1em;
    break-after: avoid;
  }

  section {
    break-inside: avoid;
  }

  .findings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 21em), 1fr));
    align-items: end;
    gap: 0 2em;
  }

  .chart {
    container-type: size;
    height: 11em;
  }

  .tall {
    height: 15em;
  }

  @media print {
    :global(.on-paper),
    :global(.on-paper body),
    main,
    .scroller {
      position: static;
      display: block;
      height: auto;
      overflow: visible;
      background: none;
    }

    main {
      --cream: var(--white);
      font-size: 10pt;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }

    nav {
      display: none;
    }
  }
</style>
