<!--
@component The teacher's buttons on the projector. Of her own view they take only who knocks, and the lessons,
so that the room is shown no name that is hidden, and no answer before its time.
-->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { Button, Dialog, RoundButton, Switch } from '$shared/ui';
  import type { TeacherView } from '../line.svelte';
  import Changed from '../own/Changed.svelte';
  import ClearStep from '../teacher/ClearStep.svelte';
  import Controls from '../teacher/Controls.svelte';
  import DealDialog from '../teacher/DealDialog.svelte';
  import { Dealing } from '../teacher/dealing.svelte';
  import Knocks from '../teacher/Knocks.svelte';
  import type { Leader } from '../teacher/leader';
  import LessonChoice from '../teacher/LessonChoice.svelte';
  import Outline from '../teacher/Outline.svelte';
  import Pace from '../teacher/Pace.svelte';
  import Switches from '../teacher/Switches.svelte';
  import Unended from '../teacher/Unended.svelte';

  interface Props {
    view: Schema['ProjectorView'];
    hers?: Pick<TeacherView, 'is_meeting' | 'lesson' | 'resume' | 'knocks' | 'deal' | 'meetings'>;
    leader: Leader;
  }

  let { view, hers, leader }: Props = $props();

  const dealing = new Dealing(() => view.step);
  let open = $state<'tools' | 'deal'>();

  const { step, stage, pupils } = $derived(view);
  const { knocks, deal } = $derived(hers ?? { knocks: [], deal: 0 });
  const close = () => (open = undefined);
  const ondeal = async () => (await dealing.deal(leader, pupils.length)) && close();
</script>

<RoundButton icon="common/icon-menu" label={t('class-tools')} onclick={() => (open = 'tools')} />
{#if step.kind === 'throw'}
  <div>
    <Switch
      icon="common/dice"
      label={t('class-real-dice')}
      bind:checked={() => !!stage.real_dice, (real_dice) => leader.set({ real_dice })}
    />
  </div>
{:else if step.kind === 'watch'}
  <div><Pace {stage} {leader} /></div>
{/if}
<Controls {view} {hers} {leader} {ondeal} hasKeys>
  {#snippet otherwise()}
    {#if step.kind === 'gather'}
      <Button
        icon="common/icon-school"
        label={t('class-choose-lesson')}
        tone="sun"
        onclick={() => (open = 'tools')}
      />
    {/if}
  {/snippet}
</Controls>
{#if step.kind === 'gather'}<Unended code={view.code} />{/if}
{#if hers?.is_meeting}<Changed
    lesson={hers.lesson}
    {step}
    isQuiet
    onchoose={(lesson) => leader.set({ lesson })}
  />{/if}
<Knocks {knocks} {pupils} {leader} />

{#if open === 'tools'}
  <Dialog title={t('class-tools')} icon="common/icon-menu" wide onclose={close}>
    {#if step.kind === 'gather'}<LessonChoice {view} {hers} {leader} />{/if}
    <Switches {stage} {leader} />
    <Outline {step} hasTables={deal > 0} {leader} lesson={hers?.lesson ?? undefined} />
    {#snippet footer()}
      {#if step.kind === 'vote' || step.kind === 'throw'}<ClearStep step={step.name} {leader} />{/if}
      <Button
        icon="common/icon-people"
        label={t(deal ? 'class-deal-again' : 'class-deal')}
        onclick={() => (open = 'deal')}
      />
      <Button icon="common/icon-check" label={t('common-done')} tone="sun" onclick={close} />
    {/snippet}
  </Dialog>
{:else if open === 'deal'}
  <DealDialog {dealing} isAgain={deal > 0} {ondeal} onclose={close} />
{/if}
