<!-- @component One misconception over the term: how many held it in each lesson, who still does, and who no longer. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { calledOf } from '../../signs';
  import { dayWords } from '../../days';
  import { among, lessonOrTables, scoreOf, thatOf } from '../marks';
  import Named from '../Named.svelte';
  import Bar from './Bar.svelte';
  import Helps from './Helps.svelte';

  let { belief, results }: { belief: Schema['Belief']; results: Schema['Results'] } = $props();

  const { myth, holders, former } = $derived(belief);
  const asking = $derived(results.sections.filter(({ myths }) => myth in myths));
  const missed = $derived(holders.filter((id) => !asking[asking.length - 1].myths[myth].asked.includes(id)));
</script>

<div data-trend={myth}>
  <h3>{t('thinking-idea', thatOf(myth))}</h3>
  <ol>
    {#each asking as section (section)}
      {const { asked, holders } = $derived(section.myths[myth])}
      <li data-holders={holders.length} data-asked={asked.length}>
        <span class="lesson">
          <bdi>{lessonOrTables(section.lesson)}</bdi> · {dayWords(section.day, 'short')}
        </span>
        <Bar part={holders.length} whole={asked.length} colour="jelly-orange" />
        <span>{scoreOf(holders.length, asked.length)}</span>
      </li>
    {/each}
  </ol>
  <dl>
    {#if holders.length}
      <dt>{t('thinking-still')}</dt>
      <dd data-still>
        <Named pupils={among(results.pupils, holders)} />
        {#if missed.length}<p class="note prose">
            {t('thinking-not-asked', { names: among(results.pupils, missed).map(calledOf) })}
          </p>{/if}
      </dd>
    {/if}
    {#if former.length}
      <dt>{t('thinking-no-longer')}</dt>
      <dd class="former" data-no-longer><Named pupils={among(results.pupils, former)} /></dd>
    {/if}
  </dl>
  {#if holders.length}<Helps {belief} />{/if}
</div>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 4.6em;
    align-items: center;
    gap: 0.6em;
    margin-bottom: 0.15em;
  }

  .lesson,
  .former {
    font-weight: 700;
  }

  dl {
    display: grid;
    grid-template-columns: 5em minmax(0, 1fr);
    gap: 0.4em;
    margin-top: 0.5em;
  }
</style>
