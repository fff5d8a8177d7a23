<!-- @component A sprite centred on a point of the board. -->
<script lang="ts">
  import { Sprite } from '$shared/ui';

  let { name, x, y, size }: { name: string; x: number; y: number; size: number } = $props();
</script>

<span style:left="{x - size / 2}px" style:top="{y - size / 2}px"><Sprite {name} {size} /></span>

<style>
  span {
    position: absolute;
  }
</style>
