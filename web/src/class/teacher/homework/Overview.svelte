<!-- @component Where results are brought in, and all the homework that the class has been set. -->
<script lang="ts">
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Dialog, Panel, Screen } from '$shared/ui';
  import { daySet, type Stops } from '../../../homework/stops';
  import type { TeacherView } from '../../line.svelte';
  import { classTitle } from '../../signs';
  import type { Homeworks, Report } from './homeworks.svelte';
  import Inbox from './Inbox.svelte';
  import StarsTable from './StarsTable.svelte';
  import StopList from './StopList.svelte';

  interface Props {
    view: TeacherView;
    homeworks: Homeworks;
    reports: Report[];
    stops: Stops;
  }

  let { view, homeworks, reports, stops }: Props = $props();

  let picked = $state<string>();
  let withdrawing = $state.raw<Report>();

  const { code, pupils } = $derived(view);
  const shown = $derived(
    [picked, homeworks.receipts[0]?.homework, reports[0]?.id].find((id) =>
      reports.some((each) => each.id === id),
    ),
  );

  async function withdraw({ id }: Report): Promise<void> {
    if (await homeworks.withdraw(id)) withdrawing = undefined;
  }
</script>

<Screen
  title="{classTitle(view)} · {t('homework-title')}"
  onback={() => go('class', code, 'teacher')}
  width="50em"
  fromTop
>
  {#if !reports.length}<Panel><p class="prose">{t('homework-none')}</p></Panel>{/if}
  <Inbox {pupils} {homeworks} />
  {#each reports as report (report.id)}
    {const count = $derived(t('homework-handed', { done: report.rows.length, count: pupils.length }))}
    {#if report.id === shown}
      <Panel title={daySet(report)} icon="common/icon-school" data-homework={report.id}>
        <StopList names={report.stops} {stops} />
        <div class="button-row">
          <Button
            icon="common/icon-qr"
            label={t('homework-link')}
            onclick={() => go('class', code, 'homework', report.id)}
          />
          <Button
            icon="common/icon-bin"
            label={t('homework-withdraw')}
            onclick={() => (withdrawing = report)}
          />
        </div>
        <h3>{count}</h3>
        <StarsTable
          {report}
          {pupils}
          {stops}
          ontakeback={(sender) => homeworks.takeBack(report.id, sender)}
        />
      </Panel>
    {:else}
      <Button label="{daySet(report)} · {count}" wide onclick={() => (picked = report.id)} />
    {/if}
  {/each}
  {#snippet footer()}
    <Button
      icon="common/icon-plus"
      label={t('homework-new')}
      tone="sun"
      data-new
      onclick={() => go('class', code, 'homework', 'new')}
    />
  {/snippet}
</Screen>

{#if withdrawing}
  <Dialog title={daySet(withdrawing)} icon="common/icon-bin" onclose={() => (withdrawing = undefined)}>
    <p class="prose">{t('homework-withdraw-about')}</p>
    {#snippet footer()}
      <Button
        icon="common/icon-back"
        label={t('class-keep')}
        tone="sun"
        onclick={() => (withdrawing = undefined)}
      />
      <Button icon="common/icon-bin" label={t('homework-withdraw')} onclick={() => withdraw(withdrawing!)} />
    {/snippet}
  </Dialog>
{/if}
