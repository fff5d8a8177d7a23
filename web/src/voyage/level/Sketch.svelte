<!-- @component A piece of the board, with the path of one walk on it. -->
<script lang="ts">
  import { sprite } from '$shared/art.svelte';
  import type { Way } from '../requests';

  let { way, figures }: { way: Way; figures: Record<string, string> } = $props();

  const HOLE = 100;
  const ROW = 78;
  const LIFT = 20;
  const sizeOf = (name: string) => (name in figures ? 88 : 54);

  const placed = <T extends { x: number; y: number }>(spots: T[]) =>
    spots.map((spot) => ({ ...spot, x: (spot.x * HOLE) / 2, y: spot.y * ROW }));
  const spots = $derived(placed(way.spots));
  const path = $derived(placed(way.path));
  const box = $derived.by(() => {
    const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return [left - HOLE / 2, top - HOLE * 0.6, Math.max(...xs) - left + HOLE, Math.max(...ys) - top + HOLE];
  });
</script>

{#snippet picture(name: string, x: number, y: number, size: number)}
  <image href={sprite(figures[name] ?? name)} x={x - size / 2} y={y - size / 2} width={size} height={size} />
{/snippet}

<svg viewBox={box.join(' ')} aria-hidden="true">
  {#each spots as { x, y, sprites }, at (at)}{@render picture(sprites[0], x, y, HOLE)}{/each}
  <polyline points={path.map(({ x, y }) => `${x},${y}`).join(' ')} />
  {#each path.slice(1) as { x, y }, at (at)}<circle cx={x} cy={y} r="17" />{/each}
  {#each spots as { x, y, sprites }, at (at)}
    {#each sprites.slice(1) as name (name)}{@render picture(name, x, y - LIFT, sizeOf(name))}{/each}
  {/each}
</svg>

<style>
  svg {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
  }

  polyline {
    fill: none;
    stroke: var(--seat-orange);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 14;
  }

  circle {
    fill: var(--seat-orange);
    stroke: var(--white);
    stroke-width: 5;
  }
</style>
