<!-- @component The frame of the projector's screens. No letter in it is under a thirty-second of the screen's height. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { announce } from '$shared/announce';
  import { rebusOf } from '$shared/rebus/rebus';
  import Rebus from '$shared/ui/Rebus.svelte';
  import { textOf } from '$shared/text';
  import { Both } from '$shared/ui';
  import '$shared/dice/dice.css';
  import type { Line } from '$shared/dice/line';

  interface Props {
    line: Line;
    /** Beside the heading. */
    corner?: Snippet;
    children: Snippet;
    footer?: Snippet;
  }

  let { line, corner, children, footer }: Props = $props();

  /** A question of more letters would leave its answers too little room. */
  const LONG = 80;

  const title = $derived(textOf(line));
  const rebus = $derived(/^class-(ask|question)-/.test(line.id) ? rebusOf(line.id, line.params) : undefined);

  $effect(() => announce(title));
</script>

<svelte:head><title>{title}</title></svelte:head>

<main class="charted" data-board={line.id}>
  <header class="with-picture">
    <h1 tabindex="-1" class={{ long: title.length > LONG }}><Both id={line.id} params={line.params} /></h1>
    {#if rebus}{#key title}<span class="rebus"><Rebus words={rebus} /></span>{/key}{/if}
    {@render corner?.()}
  </header>
  <div class="board cream-card"><div class="place">{@render children()}</div></div>
  {#if footer}<footer class="centred-row">{@render footer()}</footer>{/if}
</main>

<style>
  main {
    --least-type: max(12px, min(3.15vh, 2.4vw));
    --text: var(--least-type);
    --text-title: var(--least-type);
    --target: max(var(--target-min), 2.1 * var(--least-type));
    --gap: calc(var(--least-type) * 0.45);
    --gap-small: calc(var(--least-type) * 0.2);
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--gap-small);
    padding: var(--gap);
    background: var(--shallows);
    font-size: var(--text);
  }

  header {
    min-height: 2.4em;
    padding-inline: var(--gap);
  }

  h1 {
    --pair-type: 0.8em;
    flex: 1;
    min-width: 0;
    font-size: 1.65em;
  }

  h1.long {
    font-size: 1.2em;
  }

  .rebus {
    --word: 2.6em;
    flex: none;
  }

  .board {
    padding: var(--gap);
  }

  .place {
    container-type: size;
    height: 100%;
  }

  @media (orientation: portrait) {
    header {
      flex-wrap: wrap;
    }

    h1 {
      flex-basis: 100%;
    }
  }
</style>
