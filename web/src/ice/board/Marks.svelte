<!-- @component What stands on the ice: drops, flags on the last whole floes, and the tool that a tap would use. -->
<script lang="ts">
  import type { Verb } from '../offers';
  import type { Scene } from '../scene.svelte';
  import type { Turn } from '../turn.svelte';
  import Piece from './Piece.svelte';

  let { scene, turn }: { scene: Scene; turn: Turn } = $props();

  const TOOLS: Partial<Record<Verb, string>> = { hack: 'ice/pick', fish: 'ice/rod', step: 'ice/footprints' };

  const { view, grid } = $derived(scene);
  const tools = $derived([...turn.offers].filter(([, { verb, isAside }]) => verb in TOOLS && !isAside));
</script>

{#each scene.floes as { letter, anchor } (letter)}
  {const isMelted = $derived(view.melted.includes(letter))}
  {#if isMelted}<Piece name="ice/drop" x={anchor.x} y={anchor.y - 8} size={52} />{/if}
  {#if scene.isThinIce && view.whole_floes.includes(letter)}
    <span data-flag={letter}>
      <Piece name="ice/flag" x={anchor.x + (isMelted ? 30 : 8)} y={anchor.y - 16} size={50} />
    </span>
  {/if}
{/each}

{#each tools as [name, { verb }] (name)}
  {const { x, y } = $derived(grid.named[name])}
  {#if verb === 'step'}
    {#if !scene.looks.has(name)}<Piece name={TOOLS.step!} {x} {y} size={30} />{/if}
  {:else}
    <Piece name={TOOLS[verb]!} x={x + (verb === 'fish' ? -11 : 2)} y={y - 9} size={42} />
  {/if}
{/each}
