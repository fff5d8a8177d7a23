<script lang="ts">
  import { Sprite } from '$shared/ui';
  import { jellySprite } from '../cards';
  import type { JellyTable } from './table';

  let { table }: { table: JellyTable } = $props();

  const colours = $derived(Object.keys(table.jellyfish).filter((colour) => table.jellyfish[colour].length));
</script>

<span class="shoal">
  {#each colours as colour (colour)}<span><Sprite name={jellySprite(colour)} /></span>{/each}
</span>

<style>
  .shoal {
    display: flex;
    justify-content: center;
    height: 100%;
    padding: 0 var(--gap-small);
    background: linear-gradient(var(--shallows), var(--sea));
  }

  .shoal > span {
    flex: 0 1 4em;
    min-width: 0;
    height: 75%;
  }

  .shoal > span:nth-child(odd) {
    align-self: end;
  }
</style>
