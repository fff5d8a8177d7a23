<!-- @component Today's date, and what lasts from week to week: the class's name, its roster and its meetings. -->
<script lang="ts">
  import { LONGEST_NAME } from '$shared/profiles/profile';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Dialog, Panel, TextField } from '$shared/ui';
  import type { TeacherView } from '../line.svelte';
  import { dayWords } from '../days';
  import type { Leader } from './leader';
  import PastMeetings from './PastMeetings.svelte';
  import RosterDialog from './RosterDialog.svelte';

  let { view, leader }: { view: TeacherView; leader: Leader } = $props();

  let open = $state<'name' | 'roster' | 'meetings'>();
  let name = $state('');

  const day = $derived(dayWords((view.is_meeting && view.met_at) || Date.now() / 1000, 'weekday'));
  const naming = $derived(t(view.name ? 'meeting-rename' : 'meeting-give-name'));
  const close = () => (open = undefined);

  async function rename(): Promise<void> {
    if (!name.trim() || (await leader.rename(name))) close();
  }

  async function meetAgain(): Promise<void> {
    if (await leader.meet(view.met_at)) close();
  }
</script>

<Panel title={day[0].toUpperCase() + day.slice(1)} icon="common/icon-school" data-today>
  <div class="side-by-side">
    <Button
      icon="common/icon-plus"
      label={t('roster-add')}
      tone={view.pupils.length ? 'cream' : 'sea'}
      data-roster
      onclick={() => (open = 'roster')}
    />
    <Button
      icon="common/icon-brush"
      label={naming}
      data-rename
      onclick={() => ([open, name] = ['name', view.name ?? ''])}
    />
    {#if view.pupils.length}
      <Button
        icon="common/icon-print"
        label={t('roster-cards')}
        data-cards
        onclick={() => go('class', view.code, 'cards')}
      />
    {/if}
    {#if view.meetings.length || (view.is_meeting && view.pupils.length)}
      <Button
        icon="common/icon-book"
        label={t('meeting-all')}
        data-meetings
        onclick={() => (open = 'meetings')}
      />
    {/if}
  </div>
</Panel>

{#if open === 'roster'}
  <RosterDialog {leader} onclose={close} />
{:else if open === 'name'}
  <Dialog title={naming} icon="common/icon-school" onclose={close} onaccept={rename}>
    <TextField label={t('meeting-class-name')} maxlength={LONGEST_NAME} bind:value={name} />
    {#snippet footer()}
      <Button icon="common/icon-check" label={t('common-done')} tone="sun" onclick={rename} />
    {/snippet}
  </Dialog>
{:else if open === 'meetings'}
  <Dialog title={t('meeting-all')} icon="common/icon-book" onclose={close}>
    {#if view.is_meeting}
      <p class="prose">{t('meeting-again-about')}</p>
      <div>
        <Button icon="common/icon-again" label={t('meeting-again')} data-meet-again onclick={meetAgain} />
      </div>
    {/if}
    <PastMeetings {view} />
  </Dialog>
{/if}

<style>
  .side-by-side {
    --column: 11em;
    gap: var(--gap-small);
  }
</style>
