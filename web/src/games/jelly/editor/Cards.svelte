<!-- @component The action cards, and the first hand. -->
<script lang="ts">
  import { Fault, Fields, NumberField, type Draft } from '$shared/editor';
  import { t } from '$shared/text';
  import { CARD_BACK, cardSprite } from '../cards';
  import type { JellyTable } from './table';

  let { draft }: { draft: Draft<JellyTable> } = $props();
</script>

<Fields least="11.5em">
  {#each draft.limits.words.actions as card (card)}
    <NumberField
      {draft}
      key="actions.{card}"
      limit="cards"
      icon={cardSprite(card, [])}
      label={t(`workshop-card-${card}`)}
      note={t(`workshop-effect-${card}`)}
    />
  {/each}
  <NumberField
    {draft}
    key="hand"
    icon={CARD_BACK}
    label={t('workshop-hand')}
    note={t('workshop-hand-note')}
  />
  <Fault fault={draft.faultAt('nets')} label={t('workshop-cards')} />
</Fields>
