<!-- @component An age as a birthday cake, with its numeral and as many candles. -->
<script lang="ts">
  import Sprite from '../ui/Sprite.svelte';
  import { OLDER } from './age';

  let { age, size }: { age: number; size: string } = $props();
</script>

<span class="cake" style:--size={size} aria-hidden="true">
  <Sprite name="age/{age < OLDER ? `cake-${age}` : 'cake-tall'}" />
  <b>{age}{age < OLDER ? '' : '+'}</b>
</span>

<style>
  .cake {
    position: relative;
    display: block;
    flex: none;
    width: var(--size);
    height: var(--size);
  }

  b {
    position: absolute;
    inset: auto 0 9%;
    font-size: calc(var(--size) * 0.38);
    font-weight: 900;
    line-height: 1;
    text-align: center;
  }
</style>
