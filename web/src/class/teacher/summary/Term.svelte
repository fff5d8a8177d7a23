<!-- @component The whole term: the checks, how each misconception changed, and each pupil's scores. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import Checks from './Checks.svelte';
  import { scoreColumns, termColumns } from './columns';
  import PupilTable from './PupilTable.svelte';
  import Trend from './Trend.svelte';

  let { results }: { results: Schema['Results'] } = $props();

  const { pupils, beliefs, sections } = $derived(results);
</script>

{#each results.checks as checks (checks.is_for_little)}<Checks {checks} {pupils} />{/each}
{#each beliefs as belief, index (belief.myth)}
  <section>
    {#if !index}
      <h2>{t('thinking-title')}</h2>
      <p class="prose note">{t('thinking-trend-about')} {t('thinking-caution')}</p>
    {/if}
    <Trend {belief} {results} />
  </section>
{/each}
<PupilTable title={t('thinking-each-pupil')} columns={termColumns(results)} {pupils}>
  <p class="prose note">{t('thinking-score-about')}</p>
</PupilTable>
<PupilTable title={t('thinking-lessons')} columns={scoreColumns(sections)} {pupils} />
