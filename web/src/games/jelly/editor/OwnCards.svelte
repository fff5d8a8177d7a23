<!-- @component Cards of one's own: those that the deck has, a way to add one, and the form of the one that is picked. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { announce } from '$shared/announce';
  import { Fault, type Draft } from '$shared/editor';
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { cardName } from '../cards';
  import Card from '../hand/Card.svelte';
  import { effectTitle, ownCardsOf, ownSprite, type OwnCard } from '../own-cards';
  import OwnCardForm, { pictureName } from './OwnCardForm.svelte';
  import { freeKey, putCard, type JellyTable } from './table';

  let { draft }: { draft: Draft<JellyTable> } = $props();

  const FIRST_COUNT = 3;
  const FIRST_AMOUNT = 2;

  let pickedKey = $state<string>();
  let row: HTMLElement;

  const { numbers, words } = $derived(draft.limits);
  const cards = $derived(ownCardsOf(draft.table.cards));
  const isFaulty = ({ key }: OwnCard) => draft.faultsWithin(`cards.${key}`).length > 0;
  const picked = $derived(cards.find(({ key }) => key === pickedKey) ?? cards.find(isFaulty) ?? cards.at(-1));

  function put(card: OwnCard, typingIn?: string): void {
    pickedKey = card.key;
    draft.edit((table) => putCard(table, card, card.effect.kind in numbers), typingIn);
  }

  /** The button that was tapped may be gone. */
  async function focusPicked(): Promise<void> {
    await tick();
    row.querySelector<HTMLElement>('[aria-pressed=true], .add')?.focus();
  }

  /** It can be played as it comes, and has a picture and an effect that the others lack. */
  function add(): void {
    const picture = words.pictures.find((each) => cards.every((card) => card.picture !== each))!;
    const kind = words.effects.find((each) => cards.every(({ effect }) => effect.kind !== each));
    const effect = { kind: kind ?? words.effects[0], amount: FIRST_AMOUNT };
    const name = pictureName(picture);
    put({ key: freeKey(draft.table), name, count: FIRST_COUNT, effect, picture } as OwnCard);
    play('bubble');
    announce(t('workshop-added', { what: name }));
    void focusPicked().then(() => row.scrollIntoView({ block: 'start' }));
  }

  function remove({ key }: OwnCard): void {
    announce(t('workshop-removed', { what: cardName(key, cards) }));
    draft.edit((table) => delete table.cards![key]);
    void focusPicked();
  }
</script>

<div class="deck button-row framed" role="group" aria-label={t('workshop-own-cards')} bind:this={row}>
  {#each cards as card (card.key)}
    <button
      type="button"
      class="springy"
      aria-pressed={card.key === picked?.key}
      aria-label="{cardName(card.key, cards)}: {card.count}. {effectTitle(card.effect.kind)}"
      onclick={() => {
        play('card');
        pickedKey = card.key;
      }}
    >
      <Card face={ownSprite(card)} name={card.name} count={card.count} />
      {#if isFaulty(card)}
        <span class="warning roundel"><Sprite name="common/icon-warning" size="80%" /></span>
      {/if}
    </button>
  {/each}
  {#if cards.length < numbers.own_kinds[1]}
    <button type="button" class="add springy" aria-label={t('workshop-own-add')} onclick={add}>
      <span class="blank holder"><Sprite name="common/icon-plus" size="60%" /></span>
      {#if cards.length === 0}{t('workshop-own-add')}{/if}
    </button>
  {/if}
</div>
<Fault fault={draft.faultAt('cards')} label={t('workshop-own-cards')} />
{#if picked}
  <OwnCardForm {draft} card={picked} onchange={put} onremove={() => remove(picked)} />
{/if}

<style>
  .deck {
    --card: clamp(46 * var(--px), 9vmin, 68px);
    justify-content: center;
    gap: var(--gap-small) 2px;
    scroll-margin-top: var(--gap-small);
    padding: var(--gap-small);
    background: linear-gradient(var(--shallows), var(--sea-shade));
  }

  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding: 5px;
    border-radius: var(--radius-small);
    font-weight: 900;
  }

  [aria-pressed='true'] {
    background: var(--white);
    box-shadow: 0 0 0 var(--line) var(--ink);
  }

  .blank {
    flex: none;
    grid-template: 100% / 100%;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border: var(--line) dashed var(--ink);
    border-radius: calc(var(--card) * 0.15);
    background: var(--cream);
  }

  .add:only-child {
    --card: clamp(80 * var(--px), 18vmin, 130px);
    margin: var(--gap-large) 0;
  }

  .add:only-child .blank {
    background: var(--sun);
  }

  .warning {
    --diameter: 1.5em;
    top: 0;
    left: 0;
    border-color: var(--alarm);
    background: var(--jelly-pink-pale);
  }
</style>
