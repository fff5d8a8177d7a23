<!-- @component What was set: each stop's picture and title. -->
<script lang="ts">
  import { Sprite } from '$shared/ui';
  import type { Stops } from '../../../homework/stops';
  import { titleOf } from '../../../voyage/words';

  let { names, stops }: { names: readonly string[]; stops: Stops } = $props();
</script>

<ul class="button-row">
  {#each names as name (name)}
    {const stop = $derived(stops.get(name)!)}
    <li class="with-icon small-print"><Sprite name={stop.picture} size="2em" />{titleOf(stop)}</li>
  {/each}
</ul>

<style>
  ul {
    column-gap: 1em;
  }
</style>
