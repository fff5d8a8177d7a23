<!-- @component The start page, which is the children's. All else lies behind the door for grown-ups. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { innerHeight } from 'svelte/reactivity/window';
  import { isServed, transport } from '$shared/api';
  import { keeper } from '$shared/facts/keeper.svelte';
  import { currentProfile, profiles } from '$shared/profiles';
  import FaceDialog from '$shared/profiles/FaceDialog.svelte';
  import { waitingHomework } from '$shared/profiles/homework';
  import { go } from '$shared/route.svelte';
  import { ownerSecret } from '$shared/saves/owner';
  import { t } from '$shared/text';
  import { Button, Screen } from '$shared/ui';
  import Visiting from '../computer/Visiting.svelte';
  import { GAMES } from '../games';
  import { nextStep } from '../offline/next-step';
  import Readiness from '../offline/Readiness.svelte';
  import GameBox from './GameBox.svelte';
  import { Listing } from './listing.svelte';
  import Place from './Place.svelte';
  import ProfileStrip from './ProfileStrip.svelte';
  import { waitingFor } from './waiting';
  import WaitingGame from './WaitingGame.svelte';

  const LOOKED_AT = 20;
  const MOST_CONTROLS = 9;
  /** The games, the aquarium, the voyage and the door. */
  const ALWAYS = GAMES.length + 3;
  /** The pixels that the rest of the page needs below its news, if the games are to lie one under another. */
  const STACKED_HEIGHT = 520;

  const isPortrait = new MediaQuery('orientation: portrait');
  const hasCorner = new MediaQuery('min-width: 760px');
  const listing = new Listing(() => LOOKED_AT);
  const keptGames = transport().keptGames?.() ?? [];
  let picking = $state<{ isNew: boolean }>();
  let newsHeight = $state(0);

  const isStacked = $derived(isPortrait.current && innerHeight.current! - newsHeight >= STACKED_HEIGHT);
  const waiting = $derived(waitingFor(currentProfile(), listing.shelf?.games ?? keptGames));
  const homework = $derived(waitingHomework(currentProfile()?.id ?? ''));
  /** Whoever opens somebody else's table has most likely come with a code. */
  const mayBeGuest = $derived(
    isServed() && !ownerSecret.read() && (keeper.isVisiting || profiles().length === 0),
  );
  const extras = $derived([waiting, homework, isServed() ? mayBeGuest : nextStep()].filter(Boolean));
</script>

{#snippet faces()}
  <div class="faces">
    <ProfileStrip
      places={Math.max(2, MOST_CONTROLS - ALWAYS - extras.length)}
      onpick={(isNew) => (picking = { isNew })}
    />
    {#if mayBeGuest && !hasCorner.current}{@render join()}{/if}
  </div>
{/snippet}

{#snippet join()}
  <span class="quiet">
    <Button icon="common/icon-qr" label={t('join-title')} onclick={() => go('join')} />
  </span>
{/snippet}

<Screen title={t('app-name')} emblem="common/logo" width="56em" fills>
  {#snippet lead()}{#if hasCorner.current}{@render faces()}{/if}{/snippet}
  {#snippet actions()}
    {#if mayBeGuest && hasCorner.current}{@render join()}{/if}
    <span class="quiet">
      <Button
        icon="common/icon-door"
        label={t('home-for-grown-ups')}
        data-grown-ups
        onclick={() => go('grown-ups')}
      />
    </span>
  {/snippet}

  {#if !hasCorner.current}{@render faces()}{/if}
  <div class="news" bind:clientHeight={newsHeight}>
    {#if !isServed()}<Readiness />{:else if keeper.isVisiting}<Visiting />{/if}
    {#if waiting}<WaitingGame summary={waiting} />{/if}
    {#if homework}
      <Button
        icon="common/icon-school"
        label={t('homework-title')}
        tone="sun"
        data-homework
        onclick={() => go('homework', homework)}
      />
    {/if}
  </div>
  <div class="play">
    <div class={['games', { stacked: isStacked }]}>
      {#each GAMES as game (game)}<GameBox {game} isWide={isStacked} />{/each}
    </div>
    <div class="places">
      <Place place="aquarium" label={t('home-aquarium')} />
      <Place place="voyage" label={t('home-voyage')} />
    </div>
  </div>
</Screen>

{#if picking}<FaceDialog {...picking} onclose={() => (picking = undefined)} />{/if}

<style>
  .faces,
  .news,
  .play,
  .games,
  .places {
    display: flex;
    gap: var(--gap);
    min-width: 0;
  }

  .faces {
    align-items: center;
  }

  .quiet {
    --target: clamp(48 * var(--px), 7vmin, 58px);
    flex: none;
    font-size: calc(var(--text-small) * 0.92);
  }

  .quiet > :global(button.pressable) {
    gap: 0.25em;
    white-space: nowrap;
    padding: 2px 0.8em 5px 0.55em;
  }

  /* It takes no room while it is empty. */
  .news {
    flex-wrap: wrap;
    row-gap: 0;
    margin-bottom: calc(-1 * var(--gap));
  }

  .news > :global(*) {
    flex: 1 1 20em;
    margin-bottom: var(--gap);
  }

  /* The pictures take whatever height is left, so that nothing has to be scrolled to. */
  .play {
    flex: 1 0 auto;
    flex-direction: column;
    max-height: 48em;
  }

  .games {
    flex: 5 0 auto;
  }

  .places {
    flex: 2 0 auto;
  }

  .games > :global(*),
  .places > :global(*) {
    flex: 1 1 0;
  }

  .stacked {
    flex-direction: column;
    flex-grow: 6;
  }

  .stacked > :global(*) {
    flex: 1 0 auto;
  }

  @media (orientation: landscape) {
    .play {
      max-height: 32em;
    }
  }

  @media (orientation: landscape) and (max-height: 480px) {
    .play {
      flex-direction: row;
    }

    .games {
      flex: 2 1 0;
    }

    .places {
      flex: 1 1 0;
    }
  }

  @media (max-width: 300px) {
    .faces {
      flex-wrap: wrap;
    }
  }
</style>
