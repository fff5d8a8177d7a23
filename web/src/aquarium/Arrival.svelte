<script lang="ts">
  import { Count, Sprite } from '$shared/ui';
  import type { Kind } from './kinds';

  let { kind, isFirst, count = 1 }: { kind: Kind; isFirst: boolean; count?: number } = $props();
</script>

<span class="arrival" data-arrival={kind} data-first={isFirst || undefined}>
  <Sprite name="aquarium/{kind}" />
  {#if isFirst}<Sprite name="aquarium/sparkle" size="46%" inset="-10% -8% auto auto" />{/if}
  {#if count > 1}<span class="count"><Count value={count} size="1.4em" /></span>{/if}
</span>

<style>
  .arrival {
    position: relative;
    width: var(--arrival, calc(var(--target) * 0.7));
    height: var(--arrival, calc(var(--target) * 0.7));
  }

  .count {
    position: absolute;
    right: -8%;
    bottom: -8%;
  }
</style>
