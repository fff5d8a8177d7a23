<!-- @component Everybody in the class. While some are awaited, each can look up her animal here, and a tick shows who has come. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import Emblem from '../Emblem.svelte';
  import Name from '../results/Name.svelte';
  import Grid from './Grid.svelte';

  type Row = Schema['PupilRow'];

  let { pupils, awaited = [] }: { pupils: Row[]; awaited?: Row[] } = $props();

  const everybody = $derived([...pupils, ...awaited].sort((one, other) => one.id - other.id));
</script>

<Grid items={everybody} shape={1.5} fewest={12}>
  {#snippet tile(pupil)}
    {const hasCome = $derived(!awaited.includes(pupil))}
    <div class="centred" data-came={hasCome}>
      <Emblem
        sign={pupil}
        size={pupil.name === null ? '90cqmin' : 'min(100cqh - 1.2em, 80cqw)'}
        faded={hasCome && !pupil.here}
      />
      <Name sign={pupil} among={everybody} />
      {#if hasCome && awaited.length}
        <Sprite name="signs/yes" size="40cqmin" inset="0 auto auto 8%" label={t('roll-has-come')} />
      {/if}
    </div>
  {/snippet}
</Grid>

<style>
  div {
    position: relative;
    text-align: center;
  }
</style>
