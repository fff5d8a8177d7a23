<!-- @component The teacher's own view: the step with its notes and answers, the plan, and the pupils. -->
<script lang="ts">
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Dialog, Panel, RoundButton, Screen } from '$shared/ui';
  import '$shared/dice/dice.css';
  import Invitation from '../../party/Invitation.svelte';
  import { lessonUpNext } from '../course';
  import { pathOf } from '../lessons/lessons';
  import type { TeacherView } from '../line.svelte';
  import { saveClass } from '$shared/saves/classes';
  import { classTitle } from '../signs';
  import BeginButton from './BeginButton.svelte';
  import Beliefs from './Beliefs.svelte';
  import Between from './Between.svelte';
  import OwnButtons from '../own/OwnButtons.svelte';
  import Controls from './Controls.svelte';
  import DealDialog from './DealDialog.svelte';
  import { Dealing } from './dealing.svelte';
  import HomeworkPanel from './homework/HomeworkPanel.svelte';
  import Knocks from './Knocks.svelte';
  import type { Leader } from './leader';
  import Notes from './Notes.svelte';
  import Now from './Now.svelte';
  import Outline from './Outline.svelte';
  import PupilDialog from './PupilDialog.svelte';
  import Roster from './Roster.svelte';
  import TakeAway from './TakeAway.svelte';
  import Today from './Today.svelte';
  import Unended from './Unended.svelte';

  let { view, leader }: { view: TeacherView; leader: Leader } = $props();

  const dealing = new Dealing(() => view.step);

  let open = $state<'deal' | 'invite'>();
  let picked = $state<number>();

  const { code, step } = $derived(view);
  const lesson = $derived(view.lesson ?? undefined);
  const pupil = $derived(view.pupils.find(({ id }) => id === picked));
  /** After the first meeting, she looks at who has come before anything else. */
  const isSettingUp = $derived(!view.is_meeting || (step.kind === 'gather' && !view.meetings.length));
  const isForTables = $derived(
    isSettingUp || ['casts', 'end'].includes(step.kind) || (step.kind === 'tables' && !view.deal),
  );
  const isDealingMain = $derived(
    step.kind === 'gather' && !lesson && !lessonUpNext(view, [true, false].map(pathOf)),
  );
  const isEnding = $derived(view.is_meeting && step.kind === 'end');
  const close = () => (open = picked = undefined);

  const moment = $derived(`${view.met_at} ${step.name} ${view.deal}`);

  /** She may have scrolled down to choose it. */
  function showStep(columns: HTMLElement): void {
    if (moment) columns.closest('.scroller')?.scrollTo(0, 0);
  }

  async function deal(): Promise<void> {
    if (await dealing.deal(leader, view.pupils.filter(({ has_come }) => has_come).length)) close();
  }

  function project(): void {
    saveClass(code, { projector: view.projector });
    const address = `${location.href.split('#')[0]}#/class/${code}/projector`;
    if (!window.open(address, `ulov-projector-${code}`, 'popup,width=1024,height=768'))
      go('class', code, 'projector');
  }
</script>

{#snippet dealButton(tone: 'sun' | 'sea')}
  <Button icon="common/icon-people" label={t('class-deal')} {tone} onclick={deal} />
{/snippet}

{#snippet tables()}
  <Panel title={t('class-step-tables')} icon="common/icon-people">
    {#if dealing.box}
      <p class="prose">
        {t(`game-name-${dealing.box.game}`)}, {dealing.box.label}. {t('class-table-size')}: {dealing.size}.
        {dealing.wish.together ? `${t('together-title')}.` : ''}
      </p>
    {/if}
    <div class="button-row">
      {#if !view.deal && step.kind !== 'tables' && !isDealingMain}{@render dealButton('sea')}{/if}
      <Button
        icon="common/icon-settings"
        label={t(view.deal ? 'class-deal-again' : 'setup-change')}
        onclick={() => (open = 'deal')}
      />
    </div>
  </Panel>
{/snippet}

<div class="desk close-set charted" data-step={view.is_meeting ? step.name : undefined}>
  <Screen title={classTitle(view)} onback={() => go('class')} width="84em" fromTop>
    {#snippet actions()}
      <RoundButton icon="common/icon-qr" label={t('class-invite')} onclick={() => (open = 'invite')} />
      <RoundButton icon="common/icon-tv" label={t('class-project')} tone="sea" onclick={project} />
    {/snippet}

    <div class="columns stack" {@attach showStep}>
      <div class="column stack">
        {#if !view.is_meeting || step.kind === 'gather'}<Unended {code} />{/if}
        {#if view.is_meeting}
          <Now {view} {leader} onpick={(id) => (picked = id)} onproject={project} />
          <OwnButtons
            {step}
            {lesson}
            onadd={(added) => leader.addStep(added)}
            onchoose={(lesson) => leader.set({ lesson })}
          />
        {:else}
          <Between {view} />
        {/if}
        {#if isEnding}<TakeAway {leader} />{/if}
        {#if isEnding || !view.is_meeting}<HomeworkPanel {view} {leader} />{/if}
        <Notes lesson={view.is_meeting ? lesson : undefined} {step}><Beliefs {view} /></Notes>
      </div>
      <div class="column stack">
        {#if isSettingUp}<Today {view} {leader} />{/if}
        {#if view.is_meeting && isForTables}{@render tables()}{/if}
        <Roster {view} {leader} onpick={(id) => (picked = id)} />
        {#if view.is_meeting}
          {#if !isForTables}{@render tables()}{/if}
          <Outline {step} hasTables={view.deal > 0} {leader} {lesson} />
        {/if}
        {#if !isSettingUp}<Today {view} {leader} />{/if}
        {#if view.is_meeting && step.kind === 'gather'}<HomeworkPanel {view} {leader} />{/if}
        {#if !isEnding}<TakeAway {leader} />{/if}
      </div>
    </div>

    {#snippet footer()}
      <Knocks knocks={view.knocks} pupils={view.pupils} {leader} />
      {#if view.is_meeting}
        <Controls {view} hers={view} {leader} ondeal={deal}>
          {#snippet otherwise()}
            {#if step.kind === 'end'}
              <Button
                icon="common/icon-print"
                label={t('class-summary')}
                tone="sun"
                onclick={() => go('class', code, 'summary')}
              />
            {:else if view.deal}
              <Button
                icon="common/icon-people"
                label={t('class-to-tables')}
                tone="sun"
                onclick={() => leader.goTo('tables')}
              />
            {:else}
              {@render dealButton('sun')}
            {/if}
          {/snippet}
        </Controls>
      {:else}
        <BeginButton {leader} after={view.met_at} />
      {/if}
    {/snippet}
  </Screen>

  {#if open === 'deal'}
    <DealDialog {dealing} isAgain={view.deal > 0} ondeal={deal} onclose={close} />
  {:else if open === 'invite'}
    <Dialog title={t('class-invite')} icon="common/icon-qr" wide onclose={close}>
      <Invitation {code} screen="class" />
      <p class="prose">{t('class-other-projector')}</p>
    </Dialog>
  {:else if pupil}
    <PupilDialog {view} {pupil} {leader} game={dealing.box?.game} onclose={close} />
  {/if}
</div>

<style>
  .columns,
  .column {
    align-items: start;
    gap: var(--gap-large);
  }

  @media (min-width: 800px) {
    .columns {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
