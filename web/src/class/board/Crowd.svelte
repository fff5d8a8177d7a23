<!-- @component Everybody in the class. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import Emblem from '../Emblem.svelte';
  import Name from '../results/Name.svelte';
  import Grid from './Grid.svelte';

  let { pupils }: { pupils: Schema['PupilRow'][] } = $props();
</script>

<Grid items={pupils} shape={1.5} fewest={12}>
  {#snippet tile(pupil)}
    <div class="centred">
      <Emblem
        sign={pupil}
        size={pupil.name === null ? '90cqmin' : 'min(100cqh - 1.2em, 80cqw)'}
        faded={!pupil.here}
      />
      <Name sign={pupil} among={pupils} />
    </div>
  {/snippet}
</Grid>

<style>
  div {
    position: relative;
    text-align: center;
  }
</style>
