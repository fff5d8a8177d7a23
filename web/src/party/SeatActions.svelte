<!-- @component What can be done with one seat: its habits, a robot in it, a move to another device, or freeing it. -->
<script lang="ts">
  import { isServed, type Difficulty } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import ProfileChoice from '$shared/profiles/ProfileChoice.svelte';
  import { childAt } from '$shared/profiles/seats';
  import { passTo } from '$shared/saves/classes';
  import { botOptions, characterOf, nameOf } from '$shared/table';
  import HabitsEditor from '$shared/table/HabitsEditor.svelte';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Button, Choice, Dialog, Steps } from '$shared/ui';
  import { faceOf } from '../games';
  import Invitation from './Invitation.svelte';
  import { childrenWithNoSeat, claimsOf, giveSeat, handToBot, holdSeat, moveSeat, vacate } from './seating';
  import TakeHome from './TakeHome.svelte';

  let { sitting, seat, onclose }: { sitting: LiveSitting; seat: number; onclose: () => void } = $props();

  const { roomHabits } = $derived(sitting);
  const player = $derived(sitting.snapshot.players[seat]!);
  const mayMove = $derived(isServed() && !sitting.snapshot.link);
  /** The secret in the link that moves the seat. */
  let link = $state<string>();
  let hasMoved = $state(false);
  const change = new Task();
  let asking = $state<'move' | 'free'>();

  const candidates = $derived(
    childAt(sitting.snapshot, seat) || passTo(sitting.code) ? [] : childrenWithNoSeat(sitting),
  );

  const whoPlays = $derived<{ value: Difficulty | null; label: string; icon: string; note?: string }[]>([
    ...(player.person ? [{ value: null, label: nameOf(player), icon: 'common/icon-person' }] : []),
    ...(player.program && (!player.bot || sitting.connection.presence?.seats.includes(seat))
      ? [{ value: null, label: nameOf(player), icon: characterOf(player, '') }]
      : []),
    ...botOptions(),
  ]);

  // Opening the link is a change of seating, so it comes with a new snapshot.
  $effect(() => {
    void sitting.snapshot.rev;
    const shown = link;
    if (shown)
      void attempt(
        async () => (await claimsOf(sitting).seatUnder(shown)) || change.isRunning || (hasMoved = true),
      );
  });

  async function finish(action: () => Promise<unknown>): Promise<void> {
    if (await change.attempt(action)) onclose();
  }
</script>

<Dialog title={nameOf(player)} {onclose}>
  {#if link}
    {const token = $derived(link)}
    {#if hasMoved}
      <div role="status" data-moved>
        <Steps steps={[{ icon: 'common/icon-check', text: t('players-moved') }]} />
      </div>
    {:else}
      <Invitation code={sitting.code} {token} />
    {/if}
    {#if !hasMoved || sitting.seats.host}
      <Button
        icon="common/icon-person"
        label={t('players-play-here')}
        onclick={() => finish(() => holdSeat(sitting, seat, token))}
      />
    {/if}
  {:else if asking === 'move'}
    <p>{t('players-move-warning')}</p>
    <Button
      icon="common/icon-phone"
      label={t('players-move-yes')}
      onclick={() => change.attempt(async () => (link = await moveSeat(sitting, seat)))}
    />
  {:else if asking === 'free'}
    <p>{t('players-free-warning')}</p>
    <Button
      icon="common/icon-chair"
      label={t('players-free')}
      onclick={() => finish(() => vacate(sitting, seat))}
    />
  {:else}
    {#if sitting.seats.tokens.has(seat)}
      {#if candidates.length > 0}
        <ProfileChoice
          label={t('profile-whose')}
          among={candidates}
          newcomers={['guest']}
          value="guest"
          onchange={(child) =>
            typeof child === 'object' && change.attempt(() => giveSeat(sitting, seat, child))}
        />
      {/if}
      <TakeHome {sitting} only={seat} />
      <HabitsEditor
        game={sitting.snapshot.game}
        hasCards={faceOf(sitting.snapshot.game).hasCards}
        bind:habits={() => roomHabits.of(player.colour), (habits) => roomHabits.set(player.colour, habits)}
      />
    {/if}
    <Choice
      label={t('players-who-plays')}
      options={whoPlays}
      bind:value={() => player.bot, (bot) => attempt(() => handToBot(sitting, seat, bot))}
    />
    {#if mayMove && player.person}
      <Button icon="common/icon-phone" label={t('players-move')} onclick={() => (asking = 'move')} />
    {/if}
    {#if mayMove && player.name !== null}
      <Button icon="common/icon-chair" label={t('players-free')} onclick={() => (asking = 'free')} />
    {/if}
  {/if}
</Dialog>
