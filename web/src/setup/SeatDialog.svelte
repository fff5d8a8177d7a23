<!-- @component Who sits in one seat. -->
<script lang="ts">
  import { COLOURS, isServed, type Colour } from '$shared/api';
  import { LONGEST_NAME, type Newcomer, type Profile } from '$shared/profiles/profile';
  import WhoSits from '$shared/profiles/WhoSits.svelte';
  import { botOptions, Portrait } from '$shared/table';
  import HabitsEditor from '$shared/table/HabitsEditor.svelte';
  import { t } from '$shared/text';
  import { Button, Choice, Dialog, Switch, TextField } from '$shared/ui';
  import { faceOf } from '../games';
  import SeveralDevices from '../offline/SeveralDevices.svelte';
  import HelpChoice from '$shared/table/HelpChoice.svelte';
  import { pickedIn } from './editing';
  import { KINDS, mayJoin, nicknameOf, plannedName, plannedPlayer, type Plan } from './plans';

  interface Props {
    plan: Plan;
    game: string;
    others: Plan[];
    /** Somebody far away, with whom she may share a device. */
    neighbour?: Plan;
    /** The children of this device who could sit here. */
    among: Profile[];
    usual: Newcomer;
    onpick: (child: Profile | Newcomer) => void;
    /** A colour that somebody else has is swapped with her. */
    oncolour: (colour: Colour) => void;
    /** Absent when the table has no seat to spare. */
    onremove?: () => void;
    title: string;
    ondone: () => void;
    oncancel: () => void;
  }

  let {
    plan = $bindable(),
    game,
    others,
    neighbour,
    among,
    usual,
    onpick,
    oncolour,
    onremove,
    title,
    ondone,
    oncancel,
  }: Props = $props();

  const KIND_ICONS = {
    here: 'common/icon-person',
    bot: 'common/bot-easy',
    away: 'common/icon-phone',
    far: 'common/letter',
  };
  const face = $derived(faceOf(game));
  const kinds = $derived(KINDS.filter((kind) => (kind !== 'away' || isServed()) && mayJoin(kind, others)));

  /** A child of this device does not lend her name to somebody far away. */
  function choose(kind: Plan['kind']): void {
    if (kind === 'far' && plan.profile) plan = { ...plan, profile: null, name: '' };
    plan.kind = kind;
  }
</script>

<Dialog {title} onclose={oncancel} onaccept={ondone}>
  <Choice
    label={t('setup-who')}
    options={kinds.map((kind) => ({ value: kind, label: t(`setup-kind-${kind}`), icon: KIND_ICONS[kind] }))}
    bind:value={() => plan.kind, choose}
  />
  {#if plan.kind === 'here'}
    <WhoSits
      {among}
      {usual}
      picked={pickedIn(plan)}
      nickname={nicknameOf(plan)}
      {onpick}
      bind:name={plan.name}
    />
  {:else if plan.kind === 'bot'}
    <Choice label={t('setup-level')} tileWidth="6.4em" options={botOptions()} bind:value={plan.level} />
  {:else if plan.kind === 'far'}
    <TextField
      label={t('setup-name')}
      placeholder={nicknameOf(plan)}
      maxlength={LONGEST_NAME}
      note={t('link-far-note')}
      bind:value={plan.name}
    />
    {#if neighbour}
      <Switch
        icon="common/icon-people"
        label={t('link-shares', { name: plannedName(neighbour, others) })}
        bind:checked={() => plan.shares ?? false, (shares) => (plan.shares = shares)}
      />
    {/if}
  {:else}
    <p>{t('setup-away-note')}</p>
  {/if}
  <Choice
    label={t('setup-colour')}
    tileWidth="max(5.4em, 26%)"
    options={COLOURS.map((colour) => ({ value: colour, label: t(`seat-colour-${colour}`) }))}
    bind:value={() => plan.colour, oncolour}
  >
    {#snippet picture({ value: colour })}
      <Portrait
        player={plannedPlayer({ ...plan, colour })}
        figure={face.figure}
        size="calc(var(--target) * 0.8)"
      />
    {/snippet}
  </Choice>
  <HelpChoice {game} bind:help={plan.help} />
  {#if plan.kind === 'here'}
    <HabitsEditor bind:habits={plan.habits} {game} hasCards={face.hasCards} />
  {/if}
  {#if !isServed()}<SeveralDevices wide byLink={kinds.includes('far') ? () => choose('far') : 'never'} />{/if}
  {#snippet footer()}
    {#if onremove}<Button icon="common/icon-bin" label={t('setup-remove')} onclick={onremove} />{/if}
    <Button icon="common/icon-check" label={t('common-done')} tone="sun" onclick={ondone} />
  {/snippet}
</Dialog>
