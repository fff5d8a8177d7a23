<!-- @component The deliberate second step out of a game. It shows who is ahead, and leads to the settings. -->
<script lang="ts">
  import { api, ask, inRoom } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { everybodysHabits } from '$shared/profiles/seats';
  import { go } from '$shared/route.svelte';
  import { Avatar, nameOf, racePrompt } from '$shared/table';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, Count, Dialog, fitted, notify, SettingsDialog, Sprite } from '$shared/ui';
  import { faceOf } from '../games';
  import PlayersDialog from '../party/PlayersDialog.svelte';
  import { fileNameOf, saveFile, withHabits } from '$shared/saves/record';

  let { sitting, onclose }: { sitting: LiveSitting; onclose: () => void } = $props();

  let open = $state<'settings' | 'players' | null>(null);

  const { game, players, scores, origin, secret, together, link } = $derived(sitting.snapshot);
  const face = $derived(faceOf(game));
  const ahead = $derived(players.filter((_, seat) => scores[seat] === Math.max(...scores)));
  const leaders = $derived(ahead.length < players.length && !together ? ahead : []);
  const standing = $derived(['pause-level', 'pause-ahead'][leaders.length] ?? 'pause-several-ahead');
  /** Only a game that is played at this device alone stands still. */
  const promise = $derived.by(() => {
    if (sitting.seats.tokens.size === 0) return { id: 'pause-looking-on' };
    return sitting.isShared
      ? { id: 'pause-shared' }
      : { id: standing, params: { name: leaders.map(nameOf) } };
  });
  /** A record shows every hand, so a card game can be saved only where all its people sit. */
  const canSave = $derived(!secret || (!sitting.isShared && !link && sitting.seats.tokens.size > 0));

  async function save(): Promise<void> {
    const record = await ask(
      api.GET('/api/rooms/{code}/record', inRoom(sitting.code, ...sitting.seats.tokens.values())),
    );
    saveFile(fileNameOf(game, players.map(nameOf)), withHabits(record, everybodysHabits(sitting.snapshot)));
  }
</script>

<Dialog title={t('pause-title')} icon="common/icon-moon" {onclose}>
  <ul>
    {#each players as player, seat (seat)}
      <li class={{ leader: leaders.includes(player) }}>
        <Avatar
          {sitting}
          {seat}
          figure={face.figure}
          mood={leaders.includes(player) ? 'joy' : 'calm'}
          size="var(--target)"
        />
        <bdi {@attach fitted}>{nameOf(player)}</bdi>
        <!-- A team has one count, which the guide gives. -->
        {#if !together}<span class="score with-icon">
            <Sprite name={face.prize} size="1.9em" /><Count value={scores[seat]!} />
          </span>{/if}
      </li>
    {/each}
  </ul>
  <Bubble guide={face.guide} {...racePrompt(sitting.snapshot) ?? promise} />
  {#if origin === 'record' && !link}<p>{t('table-from-record')}</p>{/if}
  <div class="more">
    <Button icon="common/icon-people" label={t('players-title')} onclick={() => (open = 'players')} />
    <Button icon="common/icon-settings" label={t('settings-title')} onclick={() => (open = 'settings')} />
    <Button
      icon="common/icon-save"
      label={t('pause-save')}
      inactive={!canSave}
      onclick={() => attempt(save)}
      onrefuse={() => notify(t('pause-save-secret'), 'common/icon-eye-closed')}
    />
  </div>
  {#snippet footer()}
    <Button icon="common/icon-moon" label={t('pause-stop')} onclick={() => go()} />
    <Button icon="common/icon-play" label={t('pause-go-on')} tone="sun" onclick={onclose} />
  {/snippet}
</Dialog>

{#if open === 'settings'}
  <SettingsDialog onclose={() => (open = null)} />
{:else if open === 'players'}
  <PlayersDialog {sitting} onclose={() => (open = null)} />
{/if}

<style>
  ul,
  .more {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: 6.6em;
    padding: var(--gap-small) 2px;
    border-radius: var(--radius-small);
    font-size: var(--text-small);
    text-align: center;
  }

  .leader {
    background: var(--shallows);
  }

  .score {
    gap: 2px;
  }
</style>
