<!-- @component New gifts, which come down in a bubble. A tap bursts it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { pieceFrom } from './gifts';

  let { givers, onburst }: { givers: string[]; onburst: () => void } = $props();

  onMount(() => play('twinkle'));
</script>

<button
  type="button"
  aria-label={t('aquarium-let-in', { count: givers.length })}
  data-parcel
  data-suggested
  style:--across={Math.ceil(Math.sqrt(givers.length))}
  onclick={onburst}
>
  {#each givers as giver (giver)}<Sprite name="aquarium/{pieceFrom(giver)}" size="var(--each)" />{/each}
  <Sprite name="aquarium/sparkle" size="24%" inset="-2% 0 auto auto" />
  <Sprite name="aquarium/sparkle" size="15%" inset="auto auto 8% -2%" />
  <Sprite name="common/hand" size="26%" inset="auto 2% -8% auto" />
</button>

<style>
  button {
    --side: min(54vmin, 44vh, 380px);
    --each: calc(var(--side) * 0.72 / var(--across));
    --from: translateY(-60vh) scale(0.4);
    position: absolute;
    top: calc(50% - var(--side) / 2);
    left: calc(50% - var(--side) / 2);
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    width: var(--side);
    height: var(--side);
    padding: calc(var(--side) * 0.11);
    border: 4px solid var(--white);
    border-radius: 50%;
    background: radial-gradient(circle at 36% 30%, var(--white), var(--sky) 55%, var(--shallows));
    box-shadow:
      0 0 0 6px var(--sun),
      0 0 40px 18px var(--sun-glow);
    animation: appear-from calc(var(--time-slow) * 2) var(--ease);
  }
</style>
