<!-- @component Who sits in one seat. -->
<script lang="ts">
  import { COLOURS, isServed, type Colour } from '$shared/api';
  import type { Newcomer, Profile } from '$shared/profiles/profile';
  import WhoSits from '$shared/profiles/WhoSits.svelte';
  import { botOptions, Portrait } from '$shared/table';
  import HabitsEditor from '$shared/table/HabitsEditor.svelte';
  import { t } from '$shared/text';
  import { Button, Choice, Dialog } from '$shared/ui';
  import { faceOf } from '../games';
  import SeveralDevices from '../offline/SeveralDevices.svelte';
  import HelpChoice from '$shared/table/HelpChoice.svelte';
  import { pickedIn } from './editing';
  import { KINDS, nicknameOf, plannedPlayer, type Plan } from './plans';

  interface Props {
    plan: Plan;
    game: string;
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
    among,
    usual,
    onpick,
    oncolour,
    onremove,
    title,
    ondone,
    oncancel,
  }: Props = $props();

  const KIND_ICONS = { here: 'common/icon-person', bot: 'common/bot-easy', away: 'common/icon-phone' };
  const face = $derived(faceOf(game));
  const kinds = KINDS.filter((kind) => kind !== 'away' || isServed());
</script>

<Dialog {title} onclose={oncancel} onaccept={ondone}>
  <Choice
    label={t('setup-who')}
    options={kinds.map((kind) => ({ value: kind, label: t(`setup-kind-${kind}`), icon: KIND_ICONS[kind] }))}
    bind:value={plan.kind}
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
  {#if !kinds.includes('away')}<SeveralDevices wide />{/if}
  {#snippet footer()}
    {#if onremove}<Button icon="common/icon-bin" label={t('setup-remove')} onclick={onremove} />{/if}
    <Button icon="common/icon-check" label={t('common-done')} tone="sun" onclick={ondone} />
  {/snippet}
</Dialog>
