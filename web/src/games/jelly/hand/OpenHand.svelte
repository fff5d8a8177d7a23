<!-- @component Where hands lie open: the cards of whoever is on turn, so that the others can help. -->
<script lang="ts">
  import type { Player } from '$shared/api';
  import { CountTag } from '$shared/pieces';
  import { nameOf, Portrait, seatColour } from '$shared/table';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { cardName, cardSprite, DIVER, kindsIn, type Pile } from '../cards';
  import { allowedText } from '../tracks';
  import type { View } from '../types';

  interface Props {
    view: View;
    cards: Pile;
    player: Player;
    /** What her markers allow, where the tracks cannot be seen. */
    allowed?: { draw: number; play: number };
    /** It tells its height, since many kinds of card take two rows. */
    height?: number;
  }

  let { view, cards, player, allowed, height = $bindable() }: Props = $props();
</script>

<ul
  aria-label={nameOf(player)}
  data-open-hand
  bind:offsetHeight={height}
  style:border-color={seatColour(player.colour)}
>
  <li><Portrait {player} figure={DIVER} size="calc(var(--card) * 0.8)" /></li>
  {#each kindsIn(cards) as card (card)}
    <li class="card">
      <Sprite
        name={cardSprite(card, view.cards)}
        label={t('jelly-held', { card: cardName(card, view.cards), count: cards[card] })}
      />
      <CountTag count={cards[card]} size="max(var(--card) * 0.27, 11px)" inset="auto -2px -2px auto" />
    </li>
  {/each}
  {#if allowed}
    <li class="limit with-picture">
      <Sprite
        name="jelly/track-play"
        size="calc(var(--card) * 0.8)"
        label={allowedText(view, nameOf(player), allowed)}
      />
      <span aria-hidden="true">{allowed.play}</span>
    </li>
  {/if}
</ul>

<style>
  ul {
    --card: var(--held, clamp(28px, min(8.5vmin, 9vw), 84px));
    --count-colour: var(--white);
    position: absolute;
    bottom: 0;
    left: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    max-width: 100%;
    padding: 3px 8px;
    border: 3px solid;
    border-radius: var(--radius-small);
    background: var(--cream);
  }

  .limit {
    gap: 0;
    margin-left: 4px;
    padding-left: 4px;
    border-left: 2px dotted var(--ink-soft);
    font-size: calc(var(--card) * 0.55);
    font-weight: 900;
  }

  .card {
    position: relative;
    width: calc(var(--card) * 0.74);
    height: var(--card);
  }
</style>
