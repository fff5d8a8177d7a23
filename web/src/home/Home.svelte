<script lang="ts">
  import { onDestroy } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { insist, transport, type Summary } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { catalog, type GameOffer } from '$shared/catalog';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, MuteButton, RoundButton, Screen, SettingsDialog } from '$shared/ui';
  import { computer } from '../computer/computer.svelte';
  import ComputerDialog from '../computer/ComputerDialog.svelte';
  import { GAMES } from '../games';
  import Readiness from '../offline/Readiness.svelte';
  import SeveralDevices from '../offline/SeveralDevices.svelte';
  import GameBox from './GameBox.svelte';
  import OneFileButton from './OneFileButton.svelte';
  import SavedGame from './SavedGame.svelte';
  import { loadShelf } from './shelf';

  const LOOKED_AT = 20;
  const SHOWN = 2;

  const isServed = transport().kind === 'server';
  const isOneFile = document.getElementById('engine') !== null;
  const isWide = new MediaQuery('min-width: 900px');
  let offers = $state.raw<GameOffer[]>([]);
  let shelf = $state.raw<Summary[]>([]);
  let isSetting = $state(false);
  let isAtComputer = $state(false);

  /** Unfinished games first. */
  const latest = $derived(shelf.toSorted((a, b) => Number(a.over) - Number(b.over)).slice(0, SHOWN));

  let isShown = true;
  const waiting = { isWanted: () => isShown };
  onDestroy(() => (isShown = false));

  void computer.look();
  void attempt(async () => (offers = await catalog()));
  void attempt(async () => (shelf = (await insist((signal) => loadShelf(LOOKED_AT, signal), waiting)).games));
</script>

<Screen title={t('app-name')} emblem="common/logo" width="56em">
  {#snippet actions()}
    {#if computer.state}
      {const Shape = $derived(isWide.current ? Button : RoundButton)}
      <Shape icon="common/icon-computer" label={t('computer-title')} onclick={() => (isAtComputer = true)} />
    {/if}
    <MuteButton />
    <RoundButton icon="common/icon-settings" label={t('settings-title')} onclick={() => (isSetting = true)} />
  {/snippet}

  {#if !isServed}<Readiness />{/if}
  {#if latest.length}
    <ul class="pair" aria-label={t('games-title')}>
      {#each latest as summary (summary.code)}
        <li><SavedGame {summary} /></li>
      {/each}
    </ul>
  {/if}
  <!-- The lids give up the height of what stands above them, so that a tablet still shows everything. -->
  <div class="pair" style:--above="{3.5 + 5 * (Number(latest.length > 0) + Number(!isServed))}em">
    {#each GAMES as game (game)}
      <GameBox {game} offer={offers.find((offer) => offer.game === game)} />
    {/each}
  </div>
  <nav>
    {#if isServed}
      <Button icon="common/icon-people" label={t('join-title')} onclick={() => go('join')} />
    {/if}
    <Button icon="common/lab" label={t('home-lab')} onclick={() => go('lab')} />
    <Button icon="common/workshop" label={t('workshop-title')} onclick={() => go('workshop')} />
    <Button icon="common/icon-cup" label={t('games-title')} onclick={() => go('games')} />
  </nav>
  <nav class="grown-ups" aria-label={t('home-for-grown-ups')}>
    {#if isServed}
      <Button icon="common/icon-car" label={t('road-take')} onclick={() => location.assign('app/')} />
    {:else}
      <SeveralDevices />
    {/if}
    {#if !isOneFile}<OneFileButton />{/if}
  </nav>
</Screen>

<SettingsDialog bind:open={isSetting} />
{#if isAtComputer}<ComputerDialog onclose={() => (isAtComputer = false)} />{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    gap: var(--gap) var(--gap-large);
  }

  li {
    display: flex;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap-small);
    font-size: var(--text-small);
  }

  nav > :global(button.pressable) {
    flex: 1 1 auto;
    padding-inline: var(--gap);
  }

  .grown-ups {
    --target: calc(48 * var(--px));
  }

  .grown-ups > :global(button.pressable) {
    flex-grow: 0;
  }
</style>
