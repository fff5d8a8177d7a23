<!-- @component One homework, with each pupil's stars at each of its stops. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { stopTitle } from '../../levels';
  import type { Sign } from '../../signs';
  import { scoreOf } from '../marks';
  import type { Cell } from './columns';
  import { dayWords } from '../../days';
  import PupilTable from './PupilTable.svelte';

  let { homework, pupils }: { homework: Schema['HomeworkResult']; pupils: readonly Sign[] } = $props();

  const { day, stops, most, stars } = $derived(homework);

  function cell(hers: (number | null)[] | null, at: number): Cell {
    const count = hers?.[at] ?? null;
    if (count !== null) return { text: scoreOf(count, most[at]) };
    return { text: hers ? t('homework-not-done') : '–', lacks: 'unanswered' };
  }

  const columns = $derived(
    stops.map((name, at) => ({
      name,
      title: t('homework-stars-at', { stop: stopTitle(name) }),
      cells: stars.map((hers) => cell(hers, at)),
    })),
  );
</script>

<PupilTable title="{t('homework-title')} · {dayWords(day, 'long')}" {columns} {pupils}>
  <p class="prose note">
    {t('homework-handed', { done: stars.filter(Boolean).length, count: pupils.length })}
  </p>
</PupilTable>
