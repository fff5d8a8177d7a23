<!-- @component A kept game as a button: its emblem, its players and how they stand. -->
<script lang="ts">
  import type { Summary } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { editionEmblem } from '$shared/catalog';
  import { nameOf, Portrait } from '$shared/table';
  import { t } from '$shared/text';
  import { fitted, Sprite } from '$shared/ui';
  import { faceOf } from '../../games';
  import { isDone, openGame } from '../shelf';

  let { summary }: { summary: Summary } = $props();

  const { game, players, scores, winners } = $derived(summary);
  const over = $derived(isDone(summary));
</script>

<button
  type="button"
  class="framed centred-row"
  data-saved={summary.code}
  onclick={() => attempt(() => openGame(summary))}
>
  <Sprite name={editionEmblem(game, summary.edition.shipped)} size="calc(var(--target) * 0.9)" />
  <span class="visually-hidden">{t(`game-name-${game}`)}</span>
  <span class="players">
    {#if summary.together}
      <Sprite name="{game}/rival" size="calc(var(--target) * 0.62)" label={t('together-title')} />
    {/if}
    {#each players as player, seat (seat)}
      <span class="player with-icon">
        <Portrait {player} figure={faceOf(game).figure} size="calc(var(--target) * 0.62)">
          {#if over && winners.includes(seat)}
            <span class="crown"><Sprite name="common/crown" label={t('ending-winner')} /></span>
          {:else if summary.link && !summary.over && summary.seat === seat}
            <span class="crown">
              <Sprite name="common/letter" label={t('home-turn', { name: nameOf(player) })} />
            </span>
          {/if}
        </Portrait>
        <span class="words">
          <bdi {@attach fitted}>{nameOf(player)}</bdi>{#if !summary.together}<b>{scores[seat]}</b>{/if}
        </span>
      </span>
    {/each}
  </span>
  <Sprite
    name={over ? 'common/icon-eye' : 'common/icon-play'}
    size="calc(var(--target) * 0.5)"
    label={over ? t('ending-review') : t('home-go-on')}
  />
</button>

<style>
  button {
    flex: 1;
    width: 100%;
    padding: var(--gap-small) var(--gap) calc(var(--gap-small) + 4px) var(--gap-small);
    background: linear-gradient(to top, var(--cream-shade) 4px, var(--cream) 0);
  }

  .players {
    display: flex;
    flex: 1 1 8.5em;
    flex-wrap: wrap;
    gap: var(--gap-small) var(--gap);
    min-width: 0;
  }

  .player {
    gap: 4px;
    max-width: 100%;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font-size: var(--text-small);
    line-height: 1.1;
    text-align: left;
  }

  b {
    font-size: var(--text);
    font-weight: 900;
  }

  .crown {
    position: absolute;
    top: -22%;
    right: -10%;
    width: 55%;
    height: 55%;
    transform: rotate(20deg);
  }
</style>
