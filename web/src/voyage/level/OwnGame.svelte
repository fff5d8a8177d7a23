<!-- @component A snapshot of one of her games: its cover, and all who played, with her in front. -->
<script lang="ts">
  import type { Player } from '$shared/api';
  import { spriteImage } from '$shared/art.svelte';
  import { nameOf, Portrait } from '$shared/table';
  import { fitted } from '$shared/ui';

  let { game, figure, players }: { game: string; figure: string; players: Player[] } = $props();
</script>

<div class="photo" data-own-game>
  <div class="scene" style:background-image={spriteImage(`${game}/cover`)}>
    {#each players as player, seat (seat)}
      <Portrait {player} {figure} mood="joy" size="{(seat ? 76 : 100) / Math.max(players.length, 2)}%" />
    {/each}
  </div>
  <p {@attach fitted}>
    {#each players as player, seat (seat)}{seat ? ' · ' : ''}<bdi>{nameOf(player)}</bdi>{/each}
  </p>
</div>

<style>
  .photo {
    --from: rotate(8deg) scale(0.6);
    --side: min(88cqw, 108cqh);
    width: var(--side);
    padding: calc(var(--side) * 0.04) calc(var(--side) * 0.04) 0;
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--white);
    box-shadow: 0 6px 0 var(--shadow);
    transform: rotate(-3deg);
    animation: appear-from var(--time-slow) var(--bounce);
  }

  .scene {
    display: flex;
    align-items: end;
    justify-content: space-evenly;
    height: calc(var(--side) * 0.64);
    padding-bottom: calc(var(--side) * 0.04);
    background: center / cover;
    box-shadow: inset 0 0 0 100vmax rgb(228 245 252 / 72%);
  }

  p {
    padding: calc(var(--side) * 0.025) 0;
    font-size: var(--text-title);
    font-weight: 900;
    text-align: center;
  }
</style>
