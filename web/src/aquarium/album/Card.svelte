<!-- @component One kind in the album. Until she has met it, it is a shadow, though its chance is told. -->
<script lang="ts">
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import type { Entry } from './entry';
  import Share from './Share.svelte';
  import Tile from './Tile.svelte';

  let { entry, onopen }: { entry: Entry; onopen: () => void } = $props();

  const { kind, family, oneIn, met, among } = $derived(entry);

  function open(): void {
    play('card');
    onopen();
  }
</script>

<Tile
  sprite={kind}
  name={t(`aquarium-kind-${kind}`)}
  isHers={met > 0}
  count={met}
  data-kind={kind}
  onclick={open}
>
  <span>{t('aquarium-one-in', { count: oneIn })}</span>
  <span class="chance"><Share {kind} {family} count={1} among={oneIn} /></span>
  <span>{met > 0 ? t('aquarium-met', { met, among }) : t('aquarium-unmet')}</span>
</Tile>

<style>
  .chance {
    --span: calc(var(--card) - 16px);
    display: flex;
    flex: 1;
    align-items: center;
    margin: 3px 0;
  }
</style>
