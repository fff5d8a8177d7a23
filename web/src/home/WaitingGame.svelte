<!-- @component The way back to an unfinished game: its emblem and its players' faces, in one row however many play. -->
<script lang="ts">
  import type { Summary } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { editionEmblem } from '$shared/catalog';
  import Face from '$shared/profiles/Face.svelte';
  import { childAt } from '$shared/profiles/seats';
  import { characterOf, isRobot, nameOf } from '$shared/table/players';
  import { t } from '$shared/text';
  import { fitted, Sprite } from '$shared/ui';
  import { openGame } from './shelf';

  let { summary }: { summary: Summary } = $props();

  /** Beside more faces, a phone has no room for the words. */
  const FEW = 3;

  const { game, players, link, seat: turn, over } = $derived(summary);
  /** Of a game by link. */
  const onTurn = $derived(!link || turn === null || over ? undefined : players[turn]);
</script>

<button
  type="button"
  class="framed with-picture springy"
  data-saved={summary.code}
  onclick={() => attempt(() => openGame(summary))}
>
  <Sprite
    name={editionEmblem(game, summary.edition.shipped)}
    size="var(--side)"
    label={t(`game-name-${game}`)}
  />
  <span class="players">
    {#each players as player, seat (seat)}
      <span class={['player', { idle: onTurn && player !== onTurn }]}>
        {#if isRobot(player)}
          <Sprite name={characterOf(player, '')} />
        {:else}
          <Face profile={childAt(summary, seat) ?? player} />
        {/if}
        <bdi class="visually-hidden">{nameOf(player)}</bdi>
      </span>
    {/each}
  </span>
  <span class={['words rest-of-row', { crowded: players.length > FEW }]}>
    <span {@attach fitted}>{onTurn ? t('home-turn', { name: nameOf(onTurn) }) : t('home-go-on')}</span>
  </span>
  <span class="go roundel"><Sprite name="common/icon-{onTurn?.far ? 'clock' : 'play'}" size="60%" /></span>
</button>

<style>
  button {
    --side: clamp(42 * var(--px), 7vmin, 58px);
    position: relative;
    gap: var(--gap-small);
    padding: 2px calc(var(--side) + 2 * var(--gap)) 6px var(--gap-small);
    background: linear-gradient(to top, var(--sun-shade) 4px, var(--sun-glow) 0);
  }

  .players {
    display: flex;
    min-width: 0;
  }

  .player {
    flex: 0 1 auto;
    width: calc(var(--side) * 0.9);
    min-width: 0;
    height: calc(var(--side) * 0.9);
  }

  .idle {
    opacity: 0.55;
    transform: scale(0.75);
  }

  .words {
    font-weight: 900;
    line-height: 1.05;
    text-align: right;
  }

  .go {
    --diameter: calc(var(--side) * 0.92);
    right: var(--gap);
    background: var(--sun);
    box-shadow: inset 0 -4px 0 var(--sun-shade);
  }

  @media (max-width: 560px) {
    .crowded {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @media (max-width: 300px) {
    .words {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
