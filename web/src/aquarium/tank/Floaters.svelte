<!-- @component Bubbles, hearts and sparkles, which rise for a moment. A few of each are used over and over. -->
<script lang="ts">
  import { Sprite } from '$shared/ui';
  import { isStill } from '../stillness';
  import type { Way } from '../ways';
  import type { Point } from '$shared/geometry';

  let { side }: { side: number } = $props();

  const LIFE_MS = 1300;
  const OF_EACH = 4;

  /** The one that has waited longest comes first. */
  const spare: Record<Way['sheds'], HTMLElement[]> = { bubble: [], heart: [], sparkle: [] };
  const risings = new WeakMap<HTMLElement, Animation>();

  export function release(name: Way['sheds'], { x, y }: Point, count: number): void {
    for (let at = 0; at < count; at++) {
      const floater = spare[name].shift()!;
      spare[name].push(floater);
      const fan = at - (count - 1) / 2;
      const risen = (far: number, scale: number) =>
        `translate(${x + (fan * far * 1.3 - 0.5) * side}px, ${y - (far * (3 - Math.abs(fan)) + 0.5) * side}px) scale(${scale})`;
      const transform = isStill() ? [risen(0.5, 1), risen(0.5, 1)] : [risen(0, 0.2), risen(1, 1)];
      floater.hidden = false;
      risings.get(floater)?.cancel();
      const rising = floater.animate(
        { transform, opacity: [1, 1, 1, 1, 0] },
        { duration: LIFE_MS, easing: 'ease-out' },
      );
      rising.onfinish = () => (floater.hidden = true);
      risings.set(floater, rising);
    }
  }
</script>

{#each Object.entries(spare) as [name, floaters] (name)}
  {#each { length: OF_EACH }, at (at)}
    <span hidden {@attach (floater) => void floaters.push(floater)}>
      <Sprite name="aquarium/{name}" size={side} />
    </span>
  {/each}
{/each}

<style>
  span {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 2;
    opacity: 0;
  }
</style>
