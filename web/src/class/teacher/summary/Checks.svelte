<!-- @component The class's check before the unit, against its check after. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { language, t } from '$shared/text';
  import { calledOf, type Sign } from '../../signs';
  import { among, scoreOf } from '../marks';
  import Bar from './Bar.svelte';
  import { ageOf } from './columns';

  let { checks, pupils }: { checks: Schema['ComparedChecks']; pupils: readonly Sign[] } = $props();

  const { higher, lower, left_out } = $derived(checks);
  const count = $derived(checks.pupils.length);
</script>

<section data-checks={count}>
  <h2>{t('thinking-checks')}, {ageOf(checks.is_for_little)}</h2>
  <p class="prose">{t('thinking-took-both', { count })}</p>
  {#if count}
    <h3>{t('thinking-right-answers')}</h3>
    <div class="bars">
      {#each ['before', 'after'] as const as when (when)}
        {const { right, answered } = $derived(checks[when])}
        <span>{t(`thinking-${when}`)}</span>
        <Bar part={right} whole={answered} colour="jelly-green" />
        <span data-check={when}>
          {(right / answered).toLocaleString(language(), { style: 'percent' })}
          <small>({scoreOf(right, answered)})</small>
        </span>
      {/each}
    </div>
    <p class="prose">{t('thinking-changes', { higher, lower, same: count - higher - lower })}</p>
  {/if}
  {#if left_out.length}
    <p class="prose">{t('thinking-left-out', { names: among(pupils, left_out).map(calledOf) })}</p>
  {/if}
  <p class="prose note">{t('thinking-checks-caution')}</p>
</section>

<style>
  .bars {
    display: grid;
    grid-template-columns: auto minmax(3em, 1fr) auto;
    align-items: center;
    gap: 0.3em 0.8em;
  }

  small {
    font-weight: 700;
  }
</style>
