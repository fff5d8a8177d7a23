<!-- @component The end of a game: the counting, the winner, and the way to the next game. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { attempt } from '$shared/attempt';
  import { isGuided } from '$shared/guided';
  import { isDrumming } from '$shared/input';
  import { go } from '$shared/route.svelte';
  import { offerAfter } from '$shared/profiles/offers';
  import { savedRoom, saveRoom } from '$shared/saves';
  import { inMood, type GameParts } from '$shared/table';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { t, textOf } from '$shared/text';
  import { Backdrop, Bubble, Button, MuteButton, RoundButton, scrollable } from '$shared/ui';
  import NewCatches from '../aquarium/NewCatches.svelte';
  import { faceOf } from '../games';
  import CheerDialog from '../party/CheerDialog.svelte';
  import SendGame from '../party/SendGame.svelte';
  import Laurels from '../rivals/Laurels.svelte';
  import Onward from '../rivals/Onward.svelte';
  import TakeHome from '../party/TakeHome.svelte';
  import { isFromMap } from '../voyage/guided';
  import { follow, playAgain } from './again';
  import { Ceremony } from './ceremony.svelte';
  import Confetti from '$shared/ui/Confetti.svelte';
  import FairDialog from './dice/FairDialog.svelte';
  import { seatsHere } from './gathering';
  import Haul from './Haul.svelte';
  import Offer from './Offer.svelte';

  let { sitting, parts }: { sitting: LiveSitting; parts: GameParts } = $props();

  /** At every speed, the winner stays on show so long before the page follows others to the next game. */
  const LINGER_MS = 2500;

  const { game, players, code, together } = $derived(sitting.snapshot);
  const face = $derived(faceOf(game));
  const ceremony = untrack(() => new Ceremony(sitting.snapshot, parts, sitting.guesses.best));
  const { verdict } = ceremony;
  const isMember = $derived(sitting.seats.tokens.size > 0 || sitting.seats.host !== null);
  const offer = $derived(
    ceremony.isTold && !sitting.snapshot.next_room && offerAfter(sitting.snapshot, seatsHere(sitting)),
  );
  const onward = $derived(
    isFromMap(code)
      ? { icon: 'common/icon-map', label: t('ending-to-map') }
      : { icon: 'common/icon-again', label: t(isGuided(sitting.snapshot) ? 'setup-play' : 'ending-again') },
  );
  let isCheering = $state(false);
  let isAskingIfFair = $state(false);
  let isWhole = $state(false);
  /** The last move was made here, so those who are far away have yet to see it. */
  const hasNews = $derived(isMember && players.some(({ far }) => far) && sitting.snapshot.rev > 1);
  const isSendingDue = $derived(hasNews && sitting.isSendingDue && ceremony.isTold);

  onMount(() => {
    void ceremony.run(() => isSendingDue).then(() => setTimeout(() => (isWhole = true), LINGER_MS));
    return () => ceremony.stop();
  });

  $effect(() => {
    if (!isSendingDue) untrack(() => ceremony.noteSent());
  });

  // However soon another taps "Again!", she hears her ending out.
  $effect(() => {
    const next = sitting.snapshot.next_room;
    if (next && isWhole && !isAskingIfFair) untrack(() => follow(sitting, next));
  });

  $effect(() => {
    if (ceremony.isDecided)
      untrack(() => savedRoom(code).awaitsEnding && saveRoom(code, { awaitsEnding: false }));
  });

  function askIfFair(): void {
    ceremony.stop();
    isAskingIfFair = true;
  }

  function next(): void {
    // A child whose tap did nothing taps again, so drumming is ignored only until she has seen it all.
    if (isDrumming() && !isWhole) return;
    if (!ceremony.isTold) ceremony.skip();
    else if (isFromMap(code)) go('voyage');
    else if (isGuided(sitting.snapshot)) go('new', game, sitting.snapshot.edition.teaches ?? '');
    else void attempt(() => playAgain(code));
  }
</script>

<svelte:window
  onclick={() => isDrumming() || ceremony.skip()}
  onkeydown={({ key }) => key === 'Escape' && ceremony.skip()}
/>

<section
  class={['safe-area full-screen', { crowded: players.length > (together ? 2 : 3) }]}
  aria-label={t('ending-title')}
  data-decided={ceremony.isDecided || undefined}
>
  <Backdrop />
  <header>
    <RoundButton icon="common/icon-home" label={t('common-home')} onclick={() => go()} />
    <div class="guide">
      <Bubble guide={inMood(face.guide, ceremony.mood)} {...ceremony.prompt} quiet />
    </div>
    <div class="corner">
      <span class={{ hidden: !ceremony.isTold }}>
        <Button icon="house/fair" label={t('fair-title')} data-fair onclick={askIfFair} />
      </span>
      <MuteButton />
    </div>
  </header>
  <div class="scroller centred-column" {@attach scrollable}>
    <ul>
      {#each players.keys() as seat (seat)}
        <Haul {sitting} {ceremony} {seat} />
      {/each}
    </ul>
    {#if ceremony.isTold}<Laurels {sitting} />{/if}
    <p class={['placard', { hidden: !ceremony.isDecided }]}>{textOf(verdict)}</p>
  </div>
  {#if sitting.mode === 'play'}
    <footer>
      <div class="doors">
        {#if sitting.isShared && sitting.seats.tokenOf(sitting.snapshot.you)}
          <RoundButton
            icon="common/icon-cheer"
            label={t('cheers-title')}
            onclick={() => (isCheering = true)}
          />
        {/if}
        {#if ceremony.isTold}<NewCatches {sitting} /><TakeHome {sitting} />{/if}
        <Button icon="common/icon-clover" label={t('ending-review')} onclick={() => go('review', code)} />
        {#if ceremony.isTold && (offer || isSendingDue)}<Onward {sitting} />{/if}
        {#if hasNews && !isSendingDue && ceremony.isTold}<SendGame {sitting} />{/if}
      </div>
      <div class="next">
        {#if isSendingDue}
          <SendGame {sitting} />
        {:else}
          {#if offer}<Offer {sitting} {offer} />{:else if ceremony.isTold}<Onward {sitting} />{/if}
          {#if isMember}
            <Button
              icon={ceremony.isTold ? onward.icon : 'common/icon-skip'}
              label={ceremony.isTold ? onward.label : t('ending-skip')}
              size="main"
              suggested={ceremony.isTold}
              onclick={next}
            />
          {/if}
        {/if}
      </div>
    </footer>
  {/if}
  {#if ceremony.isDecided && sitting.snapshot.winners.length > 0}<Confetti prize={face.prize} />{/if}
</section>

{#if isAskingIfFair}<FairDialog {sitting} {parts} onclose={() => (isAskingIfFair = false)} />{/if}
{#if isCheering}<CheerDialog
    oncheer={(cheer) => sitting.connection.cheer(cheer)}
    onclose={() => (isCheering = false)}
  />{/if}

<style>
  section {
    --face: clamp(56 * var(--px), 15vmin, 170px);
    isolation: isolate;
  }

  .crowded {
    --face: clamp(44 * var(--px), min(11.5vmin, 4.5vmin + 5vw), 140px);
  }

  header,
  footer,
  footer > div {
    display: flex;
    align-items: center;
    gap: var(--gap-small) var(--gap);
  }

  header,
  footer {
    padding: var(--gap-small);
  }

  header {
    align-items: start;
    justify-content: space-between;
  }

  .guide {
    flex: 0 1 32em;
    min-width: 0;
  }

  .corner {
    display: flex;
    gap: var(--gap-small);
    font-size: var(--text-small);
  }

  .scroller {
    flex: 1;
    gap: var(--gap);
    padding: var(--gap-large) var(--gap) var(--gap-small);
  }

  ul {
    display: grid;
    gap: var(--gap);
    width: min(100%, 115vmin);
    margin: auto 0;
  }

  p {
    font-size: var(--text-small);
  }

  .hidden {
    visibility: hidden;
  }

  footer {
    flex-wrap: wrap;
    justify-content: end;
    font-size: var(--text-small);
  }

  /* Neither group wraps, so there are never more than two rows. */
  footer > div {
    max-width: 100%;
  }

  .next > :global(.size-main) {
    flex: none;
  }

  /* Where the doors are too many for their words, they show only their pictures, and keep their names. */
  .doors > :global(button:first-of-type:nth-last-of-type(n + 4)),
  .doors > :global(button:first-of-type:nth-last-of-type(n + 4) ~ button) {
    flex: none;
    padding: 0;
    font-size: 0;
  }

  @media (orientation: landscape) {
    footer {
      flex-wrap: nowrap;
    }

    .next {
      min-width: 0;
    }

    .crowded ul {
      grid-template-columns: 1fr 1fr;
      align-items: end;
      width: min(100%, 210vmin);
    }
  }

  @media (max-width: 600px), (orientation: portrait) and (max-width: 900px) {
    header {
      flex-wrap: wrap;
    }

    .guide {
      flex-basis: 100%;
      order: 1;
    }
  }

  @media (max-width: 600px) {
    footer {
      justify-content: center;
    }

    .doors > :global(button:first-of-type:nth-last-of-type(3)),
    .doors > :global(button:first-of-type:nth-last-of-type(3) ~ button) {
      padding: 0;
      font-size: 0;
    }
  }

  @media (max-width: 600px), (max-height: 480px) {
    footer,
    footer > div,
    .crowded ul {
      gap: var(--gap-small);
    }

    footer > div > :global(.shape-pill) {
      padding-inline: calc(var(--target) * 0.22);
    }
  }

  @media (max-width: 300px) {
    .next > :global([data-offer] img) {
      display: none;
    }
  }
</style>
