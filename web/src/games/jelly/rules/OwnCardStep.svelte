<!-- @component The rulebook's step for a card of one's own: its face, what comes of it, and what it does in words. -->
<script lang="ts">
  import { isVoiceRemote } from '$shared/speech';
  import RuleStep from '$shared/table/RuleStep.svelte';
  import { t } from '$shared/text';
  import { CARD_BACK } from '../cards';
  import Card from '../hand/Card.svelte';
  import { effectText, effectTitle, ownSprite, type OwnCard } from '../own-cards';
  import Pictures from './Pictures.svelte';

  let { card, isAlone }: { card: OwnCard; isAlone: boolean } = $props();

  const NEXT = 'common/icon-next';

  const { kind, amount } = $derived(card.effect);
  const row = $derived(
    {
      take: Array<string>(amount).fill(CARD_BACK),
      reveal: ['green', 'blue', 'pink'].slice(0, amount).map((colour) => `jelly/jelly-${colour}-joy`),
      dice: Array<string>(amount).fill('common/die-unthrown'),
      shrink: ['pink-9', NEXT, `pink-${9 - amount}`],
      steal: ['jelly/effect-steal', 'jelly/diver-teal-surprise'],
    }[kind],
  );
  const more = $derived(t(isAlone && kind === 'steal' ? 'jelly-own-rule-alone' : `jelly-own-rule-${kind}`));
</script>

<RuleStep
  title={card.name}
  spokenTitle={isVoiceRemote() ? effectTitle(kind) : card.name}
  text="{effectText(card.effect)} {more}"
>
  <div class={['result', { shrinks: kind === 'shrink' }]}><Pictures {row} /></div>
  <div class="face"><Card face={ownSprite(card)} name={card.name} isLarge /></div>
</RuleStep>

<style>
  .face {
    --card: 37cqw;
    position: absolute;
    left: 3cqw;
  }

  .result > :global(.picture) {
    padding-left: 41cqw;
  }

  .result :global(.picture > .row) {
    width: 54cqw;
  }

  .shrinks :global(.row > :last-child > .jellyfish) {
    transform: scale(0.6);
    transform-origin: bottom;
  }
</style>
