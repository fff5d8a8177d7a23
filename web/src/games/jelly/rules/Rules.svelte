<!-- @component The rules in pictured steps, with the tracks and the way of catching of the edition in play. -->
<script lang="ts">
  import RuleStep from '$shared/table/RuleStep.svelte';
  import { t } from '$shared/text';
  import type { Table } from '$shared/editor/editions';
  import type { JellyTable } from '../editor/table';
  import { CARD_BACK, cardSprite } from '../cards';
  import { ownCardsOf } from '../own-cards';
  import Track from '../markers/Track.svelte';
  import type { JellySnapshot, TrackName } from '../types';
  import OwnCardStep from './OwnCardStep.svelte';
  import Pictures from './Pictures.svelte';

  let { table, played }: { table: Table; played?: JellySnapshot } = $props();

  const NEXT = 'common/icon-next';
  const MOST_SPACES = 4;

  const THROWS = {
    sum: ['common/die-3', 'common/die-5', NEXT, 'pink-7'],
    exact: ['common/die-3', 'common/die-4', NEXT, 'pink-7'],
    torn: ['common/die-6', 'common/die-1', NEXT, 'jelly/net-torn'],
  };

  /** Each picture card, and what comes of it. */
  const CARDS = {
    rainbow: ['jelly/head-blue', 'jelly/head-yellow'],
    retry: ['common/dice'],
    swarm: ['jelly/jelly-green-joy'],
    supply: [CARD_BACK, CARD_BACK],
  };

  const { tracks, actions, cards, rulings = {} } = $derived(table as JellyTable);
  const { pass = 'hidden', end = 'round', tie = 'size' } = $derived(rulings);
  const limit = $derived(rulings.limit === 'cast' ? 'cast' : rulings.actions === 'free' ? 'nets' : 'turn');
  const rule = $derived(table.catch as keyof typeof THROWS);
  const isAlone = $derived(played?.players.length === 1);
  const isOpen = $derived(!!played?.hands.length);
  const ownTracks = $derived(played?.view.own_tracks[played.you ?? played.seat] ?? tracks);
  const valuesOf = (name: TrackName) => ownTracks[name].slice(0, MOST_SPACES);
  const words = (step: string) => ({ title: t(`jelly-rules-${step}-title`), text: t(`jelly-rules-${step}`) });
</script>

{#snippet track(name: TrackName, from: number, to?: number)}
  {const values = $derived(valuesOf(name))}
  {const within = (space: number) => Math.min(space, values.length - 1)}
  <div class="track"><Track {name} {values} colour="red" at={within(from)} to={to && within(to)} /></div>
{/snippet}

{#if !played?.race}
  <RuleStep {...words('goal')} house={t('jelly-rules-goal-house')}>
    <Pictures row={['jelly/diver-red-joy', 'jelly/jar-full']} />
  </RuleStep>
{/if}
<RuleStep {...words('reveal')}>
  <Pictures row={['jelly/sea-back', NEXT, 'pink-7']} />
</RuleStep>
<RuleStep
  {...words('draw')}
  text="{t('jelly-rules-draw')} {isAlone
    ? ''
    : t(isOpen ? 'jelly-rules-hand-open' : 'jelly-rules-hand-secret')}"
  ruling={t('jelly-rules-draw-ruling')}
>
  <Pictures row={Array(Math.min(valuesOf('draw')[0]!, 4)).fill(CARD_BACK)}>
    {@render track('draw', 0)}
  </Pictures>
</RuleStep>
<RuleStep {...words('cast')} ruling={t(`jelly-rules-limit-${limit}`)} isOwnRuling={limit !== 'turn'}>
  <Pictures row={['jelly/net-pink', 'jelly/net-pink', NEXT, 'common/die-unthrown', 'common/die-unthrown']}>
    {@render track('play', 0)}
  </Pictures>
</RuleStep>
<RuleStep
  title={t('jelly-rules-throw-title')}
  text={t(`jelly-rules-catch-${rule}`)}
  ruling={t('jelly-rules-throw-ruling')}
  house={rule === 'sum' ? undefined : t('jelly-rules-throw-house')}
>
  <Pictures row={THROWS[rule]} />
</RuleStep>
{#if isAlone}
  <RuleStep {...words('keep')}><Pictures row={['jelly/diver-red', CARD_BACK]} /></RuleStep>
{:else}
  <RuleStep
    {...words('pass')}
    ruling={isOpen ? undefined : t(`jelly-rules-pass-${pass}`)}
    isOwnRuling={pass !== 'hidden'}
  >
    {const card = $derived(pass === 'shown' ? ['jelly/net-pink', NEXT] : ['common/icon-pass'])}
    <Pictures row={['jelly/diver-red', ...card, 'jelly/diver-teal-joy']} />
  </RuleStep>
{/if}
<RuleStep {...words('on')} ruling={t('jelly-rules-on-ruling')} house={t('jelly-rules-on-house')}>
  <Pictures row={['jelly/diver-red-brave', 'jelly/net']}>{@render track('play', 0, 1)}</Pictures>
</RuleStep>
<RuleStep {...words('back')} ruling={t('jelly-rules-back-ruling')}>
  <Pictures row={['jelly/diver-red-joy', 'jelly/jar-full']}>{@render track('play', 2, 0)}</Pictures>
</RuleStep>
{#each Object.entries(CARDS).filter(([card]) => actions?.[card]) as [card, result] (card)}
  <RuleStep {...words(card)} house={t('jelly-rules-card-house')}>
    <Pictures row={[cardSprite(card, []), NEXT, ...result]} />
  </RuleStep>
{/each}
{#each ownCardsOf(cards) as card (card.key)}<OwnCardStep {card} {isAlone} />{/each}
{#if !played?.race}
  <RuleStep
    {...words('end')}
    text={t(end === 'clear' ? 'jelly-rules-end-cleared' : 'jelly-rules-end')}
    ruling="{t(`jelly-rules-last-${end}`)} {t(`jelly-rules-tie-${tie}`)}"
    isOwnRuling={end !== 'round' || tie !== 'size'}
  >
    <Pictures row={['jelly/jar-full', 'common/crown']} />
  </RuleStep>
{/if}

<style>
  .track {
    display: flex;
    width: 92cqw;
    height: 32cqh;
    margin-top: 6cqh;
  }

  .track > :global(*) {
    justify-content: center;
  }
</style>
