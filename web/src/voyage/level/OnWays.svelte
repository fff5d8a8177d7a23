<!--
@component What is said of a puzzle on the whole table: that it is from her own game, one way counted out as a
hint, or her way beside another.
-->
<script lang="ts">
  import DiceScreen from '$shared/dice/DiceScreen.svelte';
  import MainButton from '$shared/dice/MainButton.svelte';
  import type { Profile } from '$shared/profiles';
  import { characterOf } from '$shared/table';
  import { t } from '$shared/text';
  import { faceOf } from '../../games';
  import Earned from './Earned.svelte';
  import OwnGame from './OwnGame.svelte';
  import { withHer } from './sitting.svelte';
  import { HINTS, type Trial } from './trial.svelte';
  import WayCard from './WayCard.svelte';
  import { wayOut } from './way';

  let { trial, title, profile }: { trial: Trial; title: string; profile: Profile } = $props();

  const way = wayOut();

  const turn = $derived(trial.puzzle.turn!);
  const { phase, played, hints, tried } = $derived(trial.now);
  const judgement = $derived(played?.judgement);
  const { game, players } = $derived(turn.room ? turn.start.table : withHer(turn.start.table, profile));
  const { figure } = $derived(faceOf(game));
  const figures = $derived({
    you: characterOf(players[0], figure),
    friend: characterOf(players[1] ?? players[0], figure),
  });
  /** The better way is kept from her while she may still find it herself. */
  const isToBeFound = $derived(!judgement?.is_good && tried.length < 2 && hints < HINTS.answer);
  let mainButton = $state<HTMLButtonElement>();

  $effect(() => mainButton?.focus());
</script>

<DiceScreen {title} line={trial.line} onback={way.onclick}>
  <div class="ways" data-trial={trial.now.at} data-trial-phase={phase} data-ways>
    {#if phase === 'meet'}
      <OwnGame {game} {figure} players={turn.players} />
    {:else if judgement}
      {const { own, other, is_good } = $derived(judgement)}
      <WayCard way={own} title={t('voyage-way-own')} mark={is_good ? 'yes' : 'no'} isHers {figures} />
      {#if other}
        <WayCard
          way={other}
          title={t('voyage-way-other')}
          mark={is_good ? 'no' : 'yes'}
          isVeiled={isToBeFound}
          {figures}
        />
      {/if}
    {:else}
      <WayCard way={turn.example} title={t('voyage-way-example')} {figures} />
    {/if}
  </div>

  {#snippet button()}
    <div class="foot">
      <Earned {trial} isDue={!!judgement} />
      <MainButton
        action={phase === 'why' && !judgement?.is_good ? 'retry' : 'next'}
        isBusy={false}
        isReady
        onclick={() => trial.goOn()}
        onrefuse={() => trial.goOn()}
        bind:element={mainButton}
      />
    </div>
  {/snippet}
</DiceScreen>

<style>
  .ways {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
    height: 100%;
  }

  .foot {
    --star: calc(var(--target) * 0.62);
    position: relative;
  }

  /* The stars stand at the top, between the buttons, except where the main button has a row or a column to itself. */
  .foot > :global(:first-child) {
    position: fixed;
    top: calc(var(--safe-top) + var(--gap-small) + var(--target) * 0.1);
    left: calc(var(--safe-left) + var(--target) + 2 * var(--gap));
  }

  @media (orientation: portrait) {
    .ways {
      flex-direction: column;
    }
  }

  @media (max-width: 560px) and (orientation: portrait) {
    .foot > :global(:first-child) {
      inset: auto auto calc(var(--safe-bottom) + var(--gap) + var(--target-main) * 0.2) var(--gap);
    }
  }

  @media (max-height: 480px) and (orientation: landscape) {
    .foot > :global(:first-child) {
      --stars-flow: column;
      position: absolute;
      inset: auto 18% calc(100% + var(--gap)) auto;
    }
  }
</style>
