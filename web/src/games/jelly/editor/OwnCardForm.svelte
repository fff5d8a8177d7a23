<!-- @component One card of one's own. Its face changes as she picks its picture, its name and what it does. -->
<script lang="ts" module>
  import { t } from '$shared/text';

  export const pictureName = (picture: string): string => t(`workshop-own-picture-${picture}`);
</script>

<script lang="ts">
  import { Fault, type Draft } from '$shared/editor';
  import { faultText } from '$shared/editor/faults';
  import { Button, Choice, Stepper, TextField } from '$shared/ui';
  import { CARD_BACK } from '../cards';
  import Card from '../hand/Card.svelte';
  import { effectSprite, effectText, effectTitle, ownSprite, type Effect, type OwnCard } from '../own-cards';
  import type { JellyTable } from './table';

  interface Props {
    draft: Draft<JellyTable>;
    card: OwnCard;
    onchange: (card: OwnCard, typingIn?: string) => void;
    onremove: () => void;
  }

  let { draft, card, onchange, onremove }: Props = $props();

  const { numbers, words } = $derived(draft.limits);
  const { kind, amount } = $derived(card.effect);
  const faultAt = (field: string) => draft.faultAt(`cards.${card.key}.${field}`);
  const nameFault = $derived(faultAt('name'));

  /** Until she types a name, the card is called after its picture. */
  function setPicture(picture: OwnCard['picture']): void {
    const isUnnamed = card.name === pictureName(card.picture) || !card.name.trim();
    onchange({ ...card, picture, name: isUnnamed ? pictureName(picture) : card.name });
  }

  function setEffect(kind: Effect['kind'], amount: number): void {
    onchange({ ...card, effect: { kind, amount: Math.min(amount, numbers[kind]?.[1] ?? 1) } });
  }
</script>

<div class="form">
  <div class="preview" data-preview>
    <Card face={ownSprite(card)} name={card.name} isLarge />
    <p>{effectText(card.effect)}</p>
  </div>
  <div class="fields stack">
    <TextField
      label={t('workshop-own-name')}
      error={nameFault && faultText(nameFault, t('workshop-own-name'))}
      bind:value={() => card.name, (name) => onchange({ ...card, name }, `cards.${card.key}.name`)}
    />
    <Choice
      label={t('workshop-own-picture')}
      picturesOnly
      tileWidth="var(--picture-width)"
      options={words.pictures.map((each) => ({
        value: each as OwnCard['picture'],
        label: pictureName(each),
        icon: `aquarium/${each}`,
      }))}
      bind:value={() => card.picture, setPicture}
    />
    <Fault fault={faultAt('picture')} label={t('workshop-own-picture')} />
    <Choice
      label={t('workshop-own-effect')}
      tileWidth="var(--effect-width)"
      options={words.effects.map((each) => ({
        value: each as Effect['kind'],
        label: effectTitle(each),
        icon: effectSprite(each),
      }))}
      bind:value={() => kind, (kind) => setEffect(kind, amount)}
    />
    <Fault fault={faultAt('effect')} label={t('workshop-own-effect')} />
    {#if numbers[kind]}
      <Stepper
        label={t(`workshop-own-amount-${kind}`)}
        icon={effectSprite(kind)}
        min={numbers[kind][0]}
        max={numbers[kind][1]}
        bind:value={() => amount, (amount) => setEffect(kind, amount)}
      />
    {/if}
    <Stepper
      label={t('workshop-own-count')}
      icon={CARD_BACK}
      min={numbers.own_count[0]}
      max={numbers.own_count[1]}
      bind:value={() => card.count, (count) => onchange({ ...card, count })}
    />
    <Fault fault={faultAt('count')} label={t('workshop-own-count')} />
    <div class="remove">
      <Button icon="common/icon-bin" label={t('workshop-own-remove')} sound="plop" onclick={onremove} />
    </div>
  </div>
</div>

<style>
  .form {
    --picture-width: max(20%, 48px);
    --effect-width: 5.4em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--gap);
  }

  /* It stays in sight while the fields scroll, so that she sees what each tap does. */
  .preview {
    --card: min(84 * var(--px), 14vh);
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: var(--gap);
    margin: 0 calc(-1 * var(--gap));
    padding: var(--gap-small) var(--gap);
    background: var(--cream);
    font-size: var(--text-small);
  }

  .remove {
    justify-self: center;
    font-size: var(--text-small);
  }

  @media (min-width: 700px) {
    .form {
      --picture-width: 13%;
      --effect-width: max(17%, 4.6em);
      grid-template-columns: 10em minmax(0, 1fr);
      gap: var(--gap-large);
    }

    .preview {
      --card: min(10em, 30vh);
      flex-direction: column;
      margin: 0;
      padding-inline: 0;
      text-align: center;
    }
  }
</style>
