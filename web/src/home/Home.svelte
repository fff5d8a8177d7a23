<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { isServed } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { catalog, type GameOffer } from '$shared/catalog';
  import { keeper } from '$shared/facts/keeper.svelte';
  import FaceDialog from '$shared/profiles/FaceDialog.svelte';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, MuteButton, RoundButton, Screen, SettingsDialog } from '$shared/ui';
  import { computer } from '../computer/computer.svelte';
  import Visiting from '../computer/Visiting.svelte';
  import ComputerDialog from './ComputerDialog.svelte';
  import { GAMES } from '../games';
  import Readiness from '../offline/Readiness.svelte';
  import SeveralDevices from '../offline/SeveralDevices.svelte';
  import GameBox from './GameBox.svelte';
  import { Listing } from './listing.svelte';
  import OneFileButton from './OneFileButton.svelte';
  import Place from './Place.svelte';
  import ProfileStrip from './ProfileStrip.svelte';
  import SavedGame from './SavedGame.svelte';
  import { foremost } from './shelf';

  const LOOKED_AT = 20;
  const SHOWN = 2;

  const isOneFile = document.getElementById('engine') !== null;
  const isWide = new MediaQuery('min-width: 900px');
  const hasCorner = new MediaQuery('min-width: 760px');
  let offers = $state.raw<GameOffer[]>([]);
  const listing = new Listing(() => LOOKED_AT);
  let picking = $state<{ isNew: boolean }>();
  let isSetting = $state(false);
  let isAtComputer = $state(false);

  const latest = $derived(foremost(listing.shelf?.games ?? []).slice(0, SHOWN));

  void computer.look();
  void attempt(async () => (offers = await catalog()));
</script>

{#snippet faces()}<ProfileStrip onpick={(isNew) => (picking = { isNew })} />{/snippet}

<Screen title={t('app-name')} emblem="common/logo" width="56em" fills>
  {#snippet lead()}{#if hasCorner.current}{@render faces()}{/if}{/snippet}
  {#snippet actions()}
    {#if computer.state}
      {const Shape = $derived(isWide.current ? Button : RoundButton)}
      <Shape icon="common/icon-computer" label={t('computer-title')} onclick={() => (isAtComputer = true)} />
    {/if}
    <MuteButton />
    <RoundButton icon="common/icon-settings" label={t('settings-title')} onclick={() => (isSetting = true)} />
  {/snippet}

  {#if !isServed()}<Readiness />{:else if keeper.isVisiting}<Visiting />{/if}
  {#if !hasCorner.current}{@render faces()}{/if}
  {#if latest.length}
    <ul class="pair side-by-side" aria-label={t('games-title')}>
      {#each latest as summary (summary.code)}
        <li><SavedGame {summary} /></li>
      {/each}
    </ul>
  {/if}
  <div class="play stack" style:--games={GAMES.length}>
    <div class="places stack">
      <Place place="aquarium" label={t('home-aquarium')} />
      <Place place="voyage" label={t('home-voyage')} />
    </div>
    <div class="pair boxes side-by-side">
      {#each GAMES as game (game)}
        <GameBox {game} offer={offers.find((offer) => offer.game === game)} />
      {/each}
    </div>
  </div>
  <div class="more button-row">
    <nav class="button-row">
      <Button icon="common/icon-people" label={t('join-title')} onclick={() => go('join')} />
      <Button icon="common/workshop" label={t('workshop-title')} onclick={() => go('workshop')} />
      <Button icon="common/icon-cup" label={t('games-title')} onclick={() => go('games')} />
    </nav>
    <nav class="button-row" aria-label={t('home-for-grown-ups')}>
      <Button icon="common/icon-person" label={t('family-title')} onclick={() => go('family')} />
      <Button icon="common/icon-school" label={t('home-class')} onclick={() => go('class')} />
      {#if isServed()}
        <Button icon="common/icon-car" label={t('road-take')} onclick={() => location.assign('app/')} />
      {:else}
        <SeveralDevices />
      {/if}
      {#if !isOneFile}<OneFileButton />{/if}
    </nav>
  </div>
</Screen>

{#if picking}<FaceDialog {...picking} onclose={() => (picking = undefined)} />{/if}
{#if isSetting}<SettingsDialog onclose={() => (isSetting = false)} />{/if}
{#if isAtComputer}<ComputerDialog onclose={() => (isAtComputer = false)} />{/if}

<style>
  .pair {
    --column: 17em;
    gap: var(--gap);
  }

  li {
    --target: clamp(48 * var(--px), 8vmin, 64px);
    display: flex;
  }

  .places {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .more {
    font-size: var(--text-small);
  }

  nav {
    --target: clamp(48 * var(--px), 6.8vmin, 60px);
    flex: 1 1 auto;
  }

  nav > :global(button.pressable) {
    flex: 1 1 auto;
    padding-inline: var(--gap);
  }

  /* The games' lids take whatever height is left, so that a tablet shows everything. */
  @media (min-width: 700px) {
    .play {
      --lid: 100px;
      flex: 1 0 auto;
      grid-template-rows: minmax(auto, 1fr) minmax(auto, 3fr);
      max-height: calc(var(--games) * 21em);
    }

    .boxes {
      grid-template-columns: repeat(auto-fit, minmax(14em, 1fr));
    }

    /* Labels go on two lines before buttons go on two rows. */
    nav {
      flex-wrap: nowrap;
    }

    nav > :global(button.pressable) {
      flex-basis: 0;
      gap: 0.3em;
      min-width: min-content;
      padding: 2px 0.55em 5px;
      font-size: 0.88em;
    }
  }

  @media (min-width: 800px) and (orientation: landscape) {
    .play {
      grid-template: auto / minmax(0, 1fr) minmax(0, 4.2fr);
      max-height: calc(var(--games) * 15em);
    }

    .places {
      grid-template: 1fr 1fr / minmax(0, 1fr);
    }

    nav {
      flex-basis: 0;
    }
  }
</style>
