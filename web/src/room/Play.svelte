<!-- @component The table of a live room, with all that every game shares around it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { preload } from '$shared/art.svelte';
  import { isGuided } from '$shared/guided';
  import { Ghost, hand } from '$shared/hand';
  import type { GameParts } from '$shared/table';
  import { setCorners } from '$shared/table/corners';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import Pointer from '$shared/table/Pointer.svelte';
  import { t } from '$shared/text';
  import { catchFocus } from '$shared/ui';
  import { isDialogOpen } from '$shared/ui/Dialog.svelte';
  import SeatNews from '../party/SeatNews.svelte';
  import Introduction from '../rivals/Introduction.svelte';
  import Awaiting from './Awaiting.svelte';
  import CornersLeft from './CornersLeft.svelte';
  import CornersRight from './CornersRight.svelte';
  import Cover from './Cover.svelte';
  import RealDice from './dice/RealDice.svelte';
  import Ending from './Ending.svelte';
  import GuessBench from './GuessBench.svelte';
  import RaceStrip from './RaceStrip.svelte';

  let { sitting, parts }: { sitting: LiveSitting; parts: GameParts } = $props();

  const POINT_AFTER_MS = { remark: 700, guided: 2500, little: 6000, usual: 12_000 };

  setCorners({ left, right });
  void preload('signs', 'house');

  const { snapshot, busy } = $derived(sitting);
  const { covered } = $derived(sitting.viewer);
  const { game, over } = $derived(snapshot);
  const pace = $derived(isGuided(snapshot) ? 'guided' : sitting.habits.little ? 'little' : 'usual');
  const asksForDice = $derived(sitting.diceTeller !== undefined && covered === null);
  const awaited = $derived(sitting.seats.tokens.size > 0 && !busy ? snapshot.awaited : null);
  let heading: HTMLElement;
  let isEndingDue = $state(false);
  let isHidden = $state(document.hidden);

  $effect(() => {
    sitting.isOnShow = !isHidden && !isDialogOpen();
    return () => (sitting.isOnShow = false);
  });

  /** A tab may be opened, or brought back by the browser, out of sight. */
  $effect.pre(() => {
    if (over && !isHidden) isEndingDue = true;
  });

  $effect(() => {
    const { real_dice, dice_due, events } = snapshot;
    if (real_dice && parts.isThrowATry && events.at(-1)?.what.kind === 'undo')
      untrack(() => sitting.guesses.takeBack(!!dice_due));
  });

  /** A tap in a dialog, such as the one that ends a pause, is not meant for the table. */
  function skip({ target }: MouseEvent): void {
    if (!hand.hasTakenTouch && !(target instanceof Element && target.closest('dialog')))
      sitting.playback.skip();
  }

  /** What had the focus may have gone with the last move, or under the cover. */
  $effect(() => {
    if (busy || !snapshot || document.activeElement !== document.body) return;
    const suggested = document.querySelector<HTMLElement>('[data-suggested]');
    suggested?.focus({ preventScroll: true });
    catchFocus(heading);
  });
</script>

{#snippet left()}<CornersLeft {sitting} />{/snippet}
{#snippet right()}<CornersRight {sitting} />{/snippet}

<svelte:head><title>{t(`game-name-${game}`)}</title></svelte:head>
<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />
<!-- The skip comes after the tapped thing has found the table busy, so that one tap never skips and moves. -->
<svelte:window onclick={skip} onkeydown={({ key }) => key === 'Escape' && sitting.playback.skip()} />

<main
  class="layer"
  data-room={snapshot.code}
  data-rev={snapshot.rev}
  data-you={snapshot.you}
  data-turn={snapshot.seat}
  data-busy={busy || sitting.unasked !== null || undefined}
  data-by-hand={hand.wanted?.gesture}
  data-over={over || undefined}
>
  <h1 class="visually-hidden" tabindex="-1" bind:this={heading}>{t(`game-name-${game}`)}</h1>
  {#if over}
    {#if isEndingDue}<Ending {sitting} {parts} />{/if}
  {:else}
    <div class="room" inert={covered !== null}>
      <div class={['table rest-of-row', { 'has-card': asksForDice || awaited !== null }]}>
        <parts.Table {sitting} />
        {#if asksForDice}{#key snapshot.rev}<RealDice {sitting} {parts} />{/key}{/if}
        {#if awaited !== null}<Awaiting {sitting} seat={awaited} />{/if}
      </div>
      {#if sitting.guesses.people.length > 0}<GuessBench {sitting} />{/if}
    </div>
    {#if snapshot.race}<RaceStrip {game} race={snapshot.race} />{/if}
    <SeatNews {sitting} />
    <Introduction {sitting} />
    {#if covered !== null}<Cover {sitting} seat={covered} />{/if}
  {/if}
</main>
<Ghost />

<Pointer afterMs={POINT_AFTER_MS[sitting.remark ? 'remark' : pace]} />

<style>
  main {
    display: flex;
    flex-direction: column;
    overflow: clip;
  }

  /* A second finger would zoom the page, and a child cannot undo that. */
  main,
  main :global(*) {
    touch-action: pan-x pan-y;
  }

  main[data-by-hand] :global(*) {
    touch-action: none;
  }

  .room {
    isolation: isolate;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .table {
    position: relative;
    isolation: isolate;
    min-height: 0;
    overflow: clip;
  }

  /* The guide has gone to the real dice, or to the link. */
  .has-card > :global(:not([data-real-dice]) [data-says]) {
    visibility: hidden;
  }

  @media (orientation: landscape) {
    .room {
      flex-direction: row-reverse;
    }
  }
</style>
