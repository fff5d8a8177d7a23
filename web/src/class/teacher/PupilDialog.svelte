<!-- @component One pupil: her name, her helping hand, a robot for her seat, and taking her out of the class. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schema } from '$shared/api';
  import { LONGEST_NAME } from '$shared/profiles/profile';
  import { t } from '$shared/text';
  import { Button, Dialog, TextField } from '$shared/ui';
  import HelpChoice from '$shared/table/HelpChoice.svelte';
  import type { TeacherView } from '../line.svelte';
  import { calledOf } from '../signs';
  import Course from './Course.svelte';
  import type { Leader } from './leader';
  import StandIn from './StandIn.svelte';

  interface Props {
    view: TeacherView;
    pupil: Schema['TeachersRow'];
    leader: Leader;
    /** The one that would be dealt next. */
    game?: string;
    onclose: () => void;
  }

  let { view, pupil, leader, game, onclose }: Props = $props();

  let name = $state(untrack(() => pupil.typed_name));
  let help = $state(untrack(() => pupil.help));
  let asking = $state<'remove' | 'send-back'>();

  async function save(): Promise<void> {
    if (await leader.edit(pupil.id, { name: name.trim() || pupil.typed_name, help })) onclose();
  }

  async function sendBack(): Promise<void> {
    if (await leader.sendBack(pupil.id)) onclose();
  }
</script>

<Dialog title={calledOf(pupil)} icon="class/{pupil.animal}" {onclose} onaccept={save}>
  {#if asking}
    <p class="prose" role="alert">{t(asking === 'remove' ? 'class-remove-about' : 'roll-send-back-about')}</p>
  {:else}
    <TextField label={t('setup-name')} maxlength={LONGEST_NAME} bind:value={name} />
    {#if pupil.has_come}
      <div>
        <Button
          icon="common/icon-undo"
          label={t('roll-mistaken')}
          data-mistaken
          onclick={() => (asking = 'send-back')}
        />
      </div>
    {/if}
    <StandIn {view} pupil={pupil.id} {leader} />
    {#if game}<HelpChoice {game} bind:help />{/if}
    {#if view.deal}<p class="prose">{t('class-help-next')}</p>{/if}
    <Course pupil={pupil.id} beliefs={view.beliefs} {leader} />
  {/if}
  {#snippet footer()}
    {#if asking}
      <Button
        icon="common/icon-back"
        label={t('class-keep')}
        tone="sun"
        onclick={() => (asking = undefined)}
      />
      {#if asking === 'remove'}
        <Button
          icon="common/icon-bin"
          label={t('class-remove-yes')}
          onclick={() => leader.remove(pupil.id)}
        />
      {:else}
        <Button icon="common/icon-undo" label={t('roll-send-back')} data-send-back onclick={sendBack} />
      {/if}
    {:else}
      <Button icon="common/icon-bin" label={t('setup-remove')} onclick={() => (asking = 'remove')} />
      <Button icon="common/icon-check" label={t('common-done')} tone="sun" onclick={save} />
    {/if}
  {/snippet}
</Dialog>
