<!-- @component The table of Jellyfish Hunt: where everything lies, at each shape of screen. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { clearAnnouncements } from '$shared/announce';
  import { preload } from '$shared/art.svelte';
  import { ChanceMeter } from '$shared/coach';
  import { Rattle } from '$shared/hand';
  import { Guide, TopBar } from '$shared/table';
  import GiveUpDialog from '$shared/table/GiveUpDialog.svelte';
  import { t } from '$shared/text';
  import { isBoosted, NO_BOOSTS } from './boosts';
  import { headSprite, kindsIn, lookOf } from './cards';
  import CloseUp from './dice/CloseUp.svelte';
  import Controls from './Controls.svelte';
  import Divers from './sea/Divers.svelte';
  import { roundsLeft } from './ending';
  import { handRows, smallestTarget } from './fit';
  import { keepsFocus } from './focus';
  import Hand from './hand/Hand.svelte';
  import { lightsOf, lightsOfQuestion, suggestedMove } from './turn/lights';
  import MarkerChoice from './markers/MarkerChoice.svelte';
  import MarkerSlide from './markers/MarkerSlide.svelte';
  import { perform } from './show/perform';
  import OpenHand from './hand/OpenHand.svelte';
  import { diceOf } from './turn/casts';
  import Piles from './hand/Piles.svelte';
  import Raised from './hand/Raised.svelte';
  import { forecastOf, lossesOf, promptOf, watchingPrompt } from './turn/prompts';
  import Notice from './sea/Notice.svelte';
  import Scenery from './sea/Scenery.svelte';
  import Shoal from './sea/Shoal.svelte';
  import { isQuestionOpen } from './show/throw';
  import { Scene } from './show/scene.svelte';
  import Tracks from './markers/Tracks.svelte';
  import { allowedAt } from './tracks';
  import Tray from './hand/Tray.svelte';
  import { Turn } from './turn/turn.svelte';
  import type { JellySitting } from './types';

  let { sitting }: { sitting: JellySitting } = $props();

  const scene = untrack(() => new Scene(sitting));
  const turn = new Turn(scene);

  /** Exact sums take few dice, so a turn has more throws. */
  const robotsShare = untrack(() => (sitting.snapshot.view.catch === 'exact' ? 0.31 : 0.38));

  const { snapshot, mode } = $derived(sitting);
  const { you, players } = $derived(snapshot);
  const { view, attempt, sliding, question } = $derived(scene);
  const isToThrow = $derived(
    turn.mayAct && (turn.step.is === 'throwing' || (turn.step.is === 'aiming' && diceOf(turn.step) > 0)),
  );
  const neighbour = $derived(sitting.showsMemory ? view.divers[1] : undefined);
  const isPlayed = $derived(mode === 'play');
  /** What she was in the middle of is put away as soon as its move is being shown. */
  const step = $derived(
    scene.isPerforming || (turn.isHandPutAway && turn.step.is === 'passing') ? null : turn.step,
  );
  const hasTray = $derived(
    step?.is === 'aiming' || step?.is === 'passing' || (step?.is === 'drawing' && step.isChoosing),
  );
  const isChoosingMarker = $derived(step?.is === 'marking' && !(snapshot.aids.forced && sitting.unasked));
  const lights = $derived(question ? lightsOfQuestion(question) : lightsOf(turn));

  const hasOpenHand = $derived(snapshot.hands.length > 0 && snapshot.seat !== you);
  let openHeight = $state(0);
  let handWidth = $state(0);
  const rows = $derived(
    handRows(turn.isHandPutAway ? 0 : kindsIn(view.hand).length, handWidth, smallestTarget()),
  );

  /** Where a screen is handed round she did not see them go, so she is shown them until she plays a card. */
  const lost = $derived.by(() => {
    const isHers = view.you === view.seat && !turn.isHandPutAway && view.played === 0;
    return isHers && sitting.isHandedRound && snapshot.secret ? lossesOf(snapshot) : [];
  });
  /** What she has added and not used lapses when she passes. */
  const boosts = $derived(view.phase === 'markers' ? NO_BOOSTS : view);
  const hasNotice = $derived(isBoosted(boosts) || lost.length > 0);

  const prompt = $derived.by(() => {
    if (question) return question.prompt;
    if (turn.isClosing && !scene.isPerforming && !sitting.isAway(view.seat))
      return { id: 'jelly-none-left', picture: 'jelly/sea-back' };
    const isAsked = turn.offered.length > 0 && !scene.isPerforming && !turn.sending;
    if (!isAsked && scene.line) return scene.line;
    return turn.offered.length > 0 ? promptOf(turn) : watchingPrompt(snapshot, view.seat);
  });

  const forecast = $derived(step && !turn.sending ? forecastOf(turn) : undefined);
  const quarry = $derived(step?.is === 'aiming' ? step.jellyfish : view.target);

  onMount(() => {
    if (view.cards.length > 0) void preload('aquarium');
    const stop = sitting.perform((what, next) => perform(scene, what, next), robotsShare);
    return () => {
      stop();
      scene.question?.close();
    };
  });

  $effect(() => turn.followCast());

  // After a reload, a question that she had not answered is asked again.
  $effect(() => {
    if (isPlayed && !sitting.busy && isQuestionOpen(snapshot)) untrack(() => sitting.repeat());
  });

  // What a screen reader was told of one player's cards must not be left for the next.
  $effect.pre(() => {
    if (you !== null) return clearAnnouncements;
  });
</script>

{#snippet chance()}
  <span class="chance">
    <ChanceMeter {forecast} coach={sitting.habits.coach} prize={headSprite(quarry!)} words={false} />
  </span>
{/snippet}

<div
  class={['table layer', 'safe-area', mode]}
  data-step={step?.is}
  style:--hand-rows={rows}
  bind:this={scene.root}
  {@attach keepsFocus}
>
  <Scenery />
  <div class="top"><TopBar><Divers {scene} /></TopBar></div>

  <div
    class={[
      'water',
      {
        shallow: neighbour,
        shared: isChoosingMarker,
        noted: hasNotice,
        lifted: hasOpenHand && view.cards.length > 0,
      },
    ]}
    style:--open-height="{openHeight}px"
  >
    <span class="middle" data-spot="middle"></span>
    <Shoal
      table={view.table}
      {boosts}
      {lights}
      aimedAt={step?.is === 'aiming' ? step.place : null}
      arriving={scene.arriving}
      isBehind={attempt !== null || sliding !== null || scene.raised !== null}
      ontap={isPlayed ? (place) => turn.tapJellyfish(place) : undefined}
    />
    {#if hasNotice}<Notice {scene} {lost} />{/if}
    {#if hasOpenHand && !attempt && !sliding}
      <OpenHand
        {view}
        cards={snapshot.hands[snapshot.seat]}
        player={players[snapshot.seat]!}
        bind:height={openHeight}
      />
    {:else if neighbour}
      <div class="neighbour">
        <OpenHand
          {view}
          cards={view.left_holds}
          player={players[1]!}
          allowed={allowedAt(view, 1, neighbour)}
        />
      </div>
    {/if}
    {#if attempt}
      <CloseUp
        {attempt}
        isExact={view.catch === 'exact'}
        {question}
        {lights}
        onthrow={step?.is === 'throwing' ? () => turn.tapMain() : undefined}
      />
    {:else if sliding}
      <MarkerSlide {scene} {...sliding} />
    {:else if isChoosingMarker}
      <MarkerChoice
        {view}
        colour={players[view.seat]!.colour}
        {lights}
        onchoose={isPlayed ? (move) => turn.make(move) : undefined}
      />
    {/if}
    {#if scene.raised !== null}<Raised {...lookOf(scene.raised, view.cards)} />{/if}
  </div>

  <div class="guide">
    <Guide
      {sitting}
      guide="common/turtle"
      {prompt}
      insists={question !== null}
      picture={forecast && chance}
      mood={scene.moods[view.seat]}
      side="right"
    />
  </div>

  <div class={['piles', { covered: hasTray }]}>
    <Piles
      {view}
      roundsLeft={roundsLeft(view, snapshot)}
      ondeck={isPlayed && !hasTray ? () => turn.tapDeck() : undefined}
    />
  </div>
  {#if hasTray}
    <div class="tray"><Tray {turn} {lights} /></div>
  {:else}
    <div class="tracks">
      <Tracks {view} {players} seat={view.seat} used={scene.spent} />
    </div>
  {/if}

  {#if mode !== 'screen'}
    <div class="hand">
      <Hand
        {scene}
        {lights}
        isPutAway={turn.isHandPutAway}
        bind:width={handWidth}
        picked={step ? turn.picked : []}
        ontap={isPlayed ? (card) => turn.tapCard(card) : undefined}
      />
    </div>
  {/if}
  {#if isPlayed}<div class="controls"><Controls {turn} {lights} {question} /></div>{/if}
  {#if turn.doubt}
    {const isCast = $derived(turn.doubt === 'cast')}
    {const advised = $derived(suggestedMove(turn))}
    <GiveUpDialog
      guide="common/turtle"
      prompt={{ id: isCast ? 'jelly-hopeless-warning' : 'sure-hunt', picture: 'jelly/net' }}
      icon={isCast ? 'common/dice' : 'common/icon-pass'}
      label={isCast ? t('jelly-main-throw') : t('jelly-main-stop')}
      advice={advised ? (!isCast && advised.startsWith('pass ') ? 'give up' : 'go on') : null}
      onsure={() => turn.tapMain(true)}
      onclose={() => (turn.doubt = null)}
    />
  {:else if isToThrow}
    <Rattle button="[data-tap=main]" picture="common/dice" onthrow={() => isToThrow && turn.tapMain()} />
  {/if}
</div>

<style>
  .table {
    --divers-height: clamp(56 * var(--px), 15.5vh, 170px);
    --bench-height: clamp(66 * var(--px), 16vh, 170px);
    --hand-height: max(clamp(76 * var(--px), 18.5vh, 200px), var(--rows-height));
    --rows-height: min(var(--hand-rows) * 60 * var(--px), 29vh);
    --notice-height: clamp(30 * var(--px), 6vh, 64px);
    --pile: clamp(36 * var(--px), min(8.4vh, 5.6vw), 92px);
    --horizon: calc(var(--safe-top) + var(--divers-height) * 0.78);
    --sand-height: calc(var(--safe-bottom) + var(--hand-height) * 0.8);
    isolation: isolate;
    display: grid;
    grid-template:
      'top top top top' auto
      'water water water water' minmax(0, 1fr)
      'bench bench guide guide' var(--bench-height)
      'piles hand hand controls' var(--hand-height)
      / auto max(232px, 40vw - var(--pile) * 3.6) minmax(0, 1fr) auto;
    row-gap: var(--gap-small);
    overflow: hidden;
  }

  .top {
    grid-area: top;
  }

  .water {
    position: relative;
    grid-area: water;
    margin: 0 var(--gap-small);
  }

  .shallow {
    --held: clamp(36px, 11vmin, 96px);
    margin-bottom: calc(var(--held) + 12px);
  }

  /* Where a marker should go depends on the jellyfish, so they rise above the choice. */
  .shared {
    --shoal-height: max(62px, 36%);
  }

  .shared > :global(.shoal) {
    height: var(--shoal-height);
  }

  .noted > :global(.shoal) {
    top: var(--notice-height);
  }

  /* With cards of one's own, an open hand may be as wide as the water, and would hide the sizes. */
  .lifted > :global(.shoal) {
    bottom: var(--open-height);
  }

  .neighbour {
    position: absolute;
    top: 100%;
    display: flex;
    justify-content: center;
    width: 100%;
  }

  .neighbour > :global(ul) {
    position: static;
  }

  .middle {
    position: absolute;
    inset: 15% 50%;
  }

  .guide {
    display: grid;
    grid-area: guide;
    align-content: center;
    min-width: 0;
    padding: 0 var(--gap-small) 0 var(--gap);
  }

  .chance {
    font-size: clamp(13 * var(--px), 3.2vmin, 28px);
  }

  .tracks,
  .tray {
    grid-area: bench;
    min-width: 0;
    margin-left: var(--gap-small);
  }

  .piles {
    grid-area: piles;
    padding: 0 var(--gap-small);
  }

  .hand {
    grid-area: hand;
    min-width: 0;
  }

  .controls {
    grid-area: controls;
    padding: 0 var(--gap-small) var(--gap-small);
  }

  /* A television is read from a sofa, so everything grows with it. */
  .screen {
    --target: max(var(--target-min), 11vh);
    --divers-height: 19vh;
    --bench-height: 19vh;
    --pile: 9.5vh;
    --bubble-text: 3.8vh;
    --sand-height: 13vh;
    grid-template:
      'top top top' auto
      'water water water' minmax(0, 1fr)
      'piles bench guide' var(--bench-height)
      / auto 29vw minmax(0, 1fr);
    padding-bottom: 2vh;
  }

  @media (orientation: portrait) {
    .table {
      --divers-height: clamp(54 * var(--px), 10vh, 130px);
      --bench-height: clamp(62 * var(--px), 10.5vh, 130px);
      --hand-height: max(clamp(126 * var(--px), 19.5vh, 220px), var(--rows-height));
      --pile: clamp(32 * var(--px), 8.6vw, 76px);
      --guide-size: calc(var(--target) * 0.9);
      --bubble-text: clamp(0.875rem, 3.6vw, 1.5rem);
      --horizon: calc(var(--safe-top) + var(--target) + var(--divers-height) * 0.8);
      --sand-height: calc(var(--safe-bottom) + var(--hand-height) + var(--bench-height) * 0.7);
      grid-template:
        'top top top' auto
        'water water water' minmax(0, 1fr)
        'guide guide guide' calc(var(--target) + 24px)
        'bench piles piles' var(--bench-height)
        'hand hand controls' var(--hand-height)
        / minmax(0, 1fr) calc(var(--pile) * 3.9 - var(--target-main) + 8px) auto;
    }

    .guide,
    .hand {
      padding-left: calc(var(--gap-small) + 2px);
    }

    .piles {
      justify-self: end;
    }

    .tray {
      grid-column: 1 / -1;
      margin-right: var(--gap-small);
    }

    .covered {
      visibility: hidden;
    }
  }
</style>
