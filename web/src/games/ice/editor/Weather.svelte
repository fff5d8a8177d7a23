<script lang="ts">
  import { t } from '$shared/text';
  import type { Draft } from '$shared/editor/draft.svelte';
  import Fields from '$shared/editor/Fields.svelte';
  import NumberField from '$shared/editor/NumberField.svelte';
  import DieFaces from './DieFaces.svelte';
  import type { IceTable } from './table';

  let { draft }: { draft: Draft<IceTable> } = $props();
</script>

<Fields>
  <NumberField
    {draft}
    key="supply.drops"
    icon="ice/drop"
    label={t('workshop-drops')}
    note={t('workshop-drops-note')}
  />
  <NumberField
    {draft}
    key="supply.crystals"
    icon="ice/crystal"
    label={t('workshop-crystals')}
    note={t('workshop-crystals-note')}
  />
</Fields>
<DieFaces {draft} colour="blue" />
