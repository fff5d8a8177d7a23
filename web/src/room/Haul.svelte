<!-- @component One player's catch at the end, laid out piece by piece as it is counted. -->
<script lang="ts">
  import { sum } from '$shared/numbers';
  import { Avatar, nameOf, seatColour } from '$shared/table';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { t } from '$shared/text';
  import { Count, fitted, Sprite } from '$shared/ui';
  import { faceOf } from '../games';
  import type { Ceremony } from './ceremony.svelte';

  let { sitting, ceremony, seat }: { sitting: LiveSitting; ceremony: Ceremony; seat: number } = $props();

  const { game, players, winners, scores, together } = $derived(sitting.snapshot);
  const player = $derived(players[seat]!);
  const trophies = $derived(ceremony.trophies[seat]!);
  const won = $derived(ceremony.isDecided && winners.includes(seat));
  const guessed = $derived(sitting.guesses.tallies[seat]);
  const isHonoured = $derived(ceremony.isDecided && ceremony.unaided.includes(seat));
  const isCounting = $derived(ceremony.counting === seat);
  const mood = $derived(won || isCounting ? 'joy' : ceremony.isDecided ? 'brave' : 'calm');
  /** Sizes are shown where they settled a tie. */
  const showsSizes = $derived(
    ceremony.verdict.bySize && ceremony.isDecided && scores[seat] === Math.max(...scores),
  );
  const hasHistory = $derived(sum(players.map(({ wins }) => wins)) > winners.length);
  let row: HTMLElement;

  // Not every row fits a small screen, and fewer still once the buttons have come.
  $effect(() => {
    void ceremony.isTold;
    if (isCounting || (won && seat === winners[0])) row.scrollIntoView({ block: 'nearest' });
  });
</script>

<li
  class={['with-picture', { won, counting: isCounting, star: won && !together && winners.length < 3 }]}
  style:--colour={seatColour(player.colour)}
  data-won={won || undefined}
  bind:this={row}
>
  <div class="who">
    <Avatar {sitting} {seat} figure={faceOf(game).figure} {mood} />
    {#if ceremony.isDecided && winners.length > 0}
      <span class={won ? 'crown' : 'medal'}>
        <Sprite name={won ? 'common/crown' : 'common/medal'} label={won ? t('ending-winner') : ''} />
      </span>
    {/if}
  </div>
  <div class="rest-of-row">
    <p>
      <bdi {@attach fitted}>{nameOf(player)}</bdi>
      {#if hasHistory && ceremony.isDecided}
        <small><Sprite name="common/star" size="1.3em" />{t('ending-wins', { count: player.wins })}</small>
      {/if}
      {#if isHonoured}<small data-unaided>{t('unaided-badge')}</small>{/if}
      {#if guessed && ceremony.isDecided}
        <small data-guessed>
          <Sprite name="{game}/catch" size="1.4em" />{t('guess-tally', { ...guessed })}
        </small>
      {/if}
      {#if showsSizes}
        <small>
          {t('ending-total-size', { size: sum(trophies.map(({ size = 0 }) => size)) })}
        </small>
      {/if}
    </p>
    <div class={['trophies', { many: trophies.length > 20 }]} aria-hidden="true">
      {#each trophies as { sprite, points, size }, at (at)}
        <span class={['trophy', { counted: at < ceremony.counted[seat]! }]}>
          <Sprite name={sprite} />
          {#if showsSizes}<b>{size}</b>{:else if points > 1}<b>+{points}</b>{/if}
        </span>
      {/each}
    </div>
  </div>
  {#if isHonoured}<span class="honour"><Sprite name="common/by-myself" /></span>{/if}
  <Count
    value={ceremony.pointsOf(seat)}
    label={ceremony.scoreOf(seat)}
    size="calc(var(--face) * 0.72)"
    colour="var(--white)"
  />
</li>

<style>
  li {
    padding: var(--gap-small) var(--gap);
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--ice);
    transition: transform var(--time) var(--bounce);
  }

  .counting,
  .won {
    background: var(--cream);
    box-shadow: inset 0 0 0 5px var(--colour);
    z-index: 1;
    transform: scale(1.02);
  }

  /* One or two winners are drawn large, and need room for the crown. A whole team would not fit. */
  .star {
    margin-top: calc(var(--face) * 0.45);
    scroll-margin: calc(var(--face) * 0.45) 0 var(--gap-small);
  }

  .who {
    position: relative;
    flex: none;
    width: var(--face);
    transition: transform var(--time-slow) var(--bounce);
  }

  .star .who {
    --to: translateY(-10%) scale(1.4);
    margin-inline: calc(var(--face) * 0.2);
    transform: scale(1.4);
    transform-origin: bottom;
    animation: move-to 0.45s ease-in-out 8 alternate;
  }

  .crown,
  .medal {
    --from: translate(0, -120%);
    position: absolute;
    animation: appear-from var(--time-slow) var(--bounce);
  }

  .crown {
    top: -30%;
    left: 38%;
    width: 62%;
    transform: rotate(18deg);
  }

  .medal {
    right: -14%;
    bottom: -4%;
    width: 44%;
  }

  p,
  small,
  .trophies {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  p {
    column-gap: 0.7em;
  }

  small {
    gap: 0.2em;
    font-size: var(--text-small);
  }

  .honour {
    --from: scale(2.2);
    flex: none;
    width: calc(var(--face) * 0.85);
    animation: appear-from var(--time-slow) var(--bounce);
  }

  .trophy {
    position: relative;
    width: calc(var(--face) * 0.44);
    aspect-ratio: 1;
    opacity: 0;
    transform: scale(2.2);
    transition:
      transform var(--time) var(--bounce),
      opacity var(--time-quick);
  }

  .many .trophy {
    width: calc(var(--face) * 0.3);
  }

  .counted {
    opacity: 1;
    transform: scale(1);
  }

  b {
    position: absolute;
    right: -0.1em;
    bottom: -0.2em;
    padding: 0 0.2em;
    border-radius: 0.5em;
    background: var(--ink);
    color: var(--white);
    font-size: max(10px, calc(var(--face) * 0.17));
    line-height: 1.15;
  }
</style>
