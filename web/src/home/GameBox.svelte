<!-- @component A game on the start page, like the lid of its box. -->
<script lang="ts">
  import { go } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import { fitted, Sprite } from '$shared/ui';

  /** A wide, low lid would cut the heads off, so on a wide box the name stands beside the picture. */
  let { game, isWide }: { game: string; isWide: boolean } = $props();

  function choose(): void {
    play('tap');
    go('new', game);
  }
</script>

<button type="button" class={['raised-card springy', { wide: isWide }]} data-game={game} onclick={choose}>
  <span class="lid"><Sprite name="{game}/cover" inset="0" /></span>
  <span class="label">
    <span {@attach fitted}>{t(`game-name-${game}`)}</span>
    <span class="start roundel"><Sprite name="common/icon-play" size="60%" /></span>
  </span>
</button>

<style>
  button {
    --diameter: calc(var(--target) * 1.05);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: stretch;
    min-width: 0;
  }

  .lid {
    position: relative;
    flex: 1 0 auto;
    min-height: calc(44 * var(--px));
    border-bottom: var(--outline);
    border-radius: calc(var(--radius) - var(--line)) calc(var(--radius) - var(--line)) 0 0;
  }

  .lid > :global(img[data-sprite]) {
    border-radius: inherit;
    object-fit: cover;
    object-position: 50% 20%;
  }

  .label {
    display: flex;
    align-items: center;
    padding: var(--gap-small) calc(var(--diameter) + 2 * var(--gap)) calc(var(--gap-small) + 6px) var(--gap);
    font-size: var(--text-large);
    font-weight: 900;
    line-height: 1.1;
    text-align: left;
  }

  .start {
    --to: scale(1.08);
    right: var(--gap);
    bottom: calc(var(--gap-small) + 8px);
    border: var(--outline);
    background: var(--sun);
    box-shadow: inset 0 -6px 0 var(--sun-shade);
    animation: move-to 1.1s ease-in-out infinite alternate;
  }

  .wide {
    flex-direction: row;
  }

  .wide .lid {
    flex: 0 0 62%;
    border-right: var(--outline);
    border-bottom: 0;
    border-radius: calc(var(--radius) - var(--line)) 0 0 calc(var(--radius) - var(--line));
  }

  .wide .label {
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: var(--gap-small);
    min-width: 0;
    padding-inline: var(--gap);
    text-align: center;
  }

  .wide .start {
    position: static;
  }

  @media (max-width: 300px) {
    .wide .lid {
      flex-basis: 45%;
    }

    button:not(.wide) .label {
      padding-right: var(--gap);
    }

    button:not(.wide) .start {
      top: var(--gap-small);
      right: var(--gap-small);
      bottom: auto;
    }
  }
</style>
