<!-- @component On the desk: how many have handed the latest homework in, and the way to all of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Panel } from '$shared/ui';
  import { daySet } from '../../../homework/stops';
  import type { TeacherView } from '../../line.svelte';
  import type { Leader } from '../leader';
  import { Homeworks } from './homeworks.svelte';

  let { view, leader }: { view: TeacherView; leader: Leader } = $props();

  const homeworks = untrack(() => new Homeworks(leader));
  const latest = $derived(homeworks.reports?.[0]);

  void homeworks.load();
</script>

<svelte:window onfocus={() => homeworks.load()} />

<Panel title={t('homework-title')} icon="common/icon-home">
  {#if latest}
    <p class="prose">
      {daySet(latest)} · {t('homework-handed', { done: latest.rows.length, count: view.pupils.length })}
    </p>
  {/if}
  <div class="button-row">
    {#if latest}
      <Button
        icon="common/star"
        label={t('homework-inbox')}
        onclick={() => go('class', view.code, 'homework')}
      />
    {/if}
    <Button
      icon="common/icon-plus"
      label={t('homework-new')}
      data-new-homework
      onclick={() => go('class', view.code, 'homework', 'new')}
    />
  </div>
</Panel>
