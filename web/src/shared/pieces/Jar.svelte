<!-- @component A jar as wide as its parent, with the latest of its jellyfish inside. -->
<script lang="ts">
  import Sprite from '../ui/Sprite.svelte';

  interface Props {
    colours: readonly string[];
    /** It shows how many it holds, and leaves room for more. Otherwise one jellyfish fills it. */
    counts?: boolean;
  }

  let { colours, counts = false }: Props = $props();

  const SEEN = 3;
</script>

<span class="jar">
  <Sprite name="jelly/jar" />
  {#each colours.slice(-SEEN) as colour, at (at)}
    <span class={counts ? `head place-${at}` : 'only'}><Sprite name="jelly/head-{colour}" /></span>
  {/each}
  {#if counts}<b>{colours.length}</b>{/if}
</span>

<style>
  .jar {
    position: relative;
    display: block;
    aspect-ratio: 100 / 110;
    container-type: inline-size;
  }

  .only {
    position: absolute;
    inset: 30% 13% 10%;
  }

  .head {
    position: absolute;
    bottom: 6%;
    left: 12%;
    width: 44%;
  }

  .place-1 {
    left: 46%;
    transform: rotate(10deg);
  }

  .place-2 {
    bottom: 34%;
    left: 26%;
    transform: rotate(-8deg);
  }

  b {
    position: absolute;
    top: -14%;
    right: -8%;
    min-width: 1.45em;
    padding: 0 0.15em;
    border: 2px solid var(--ink);
    border-radius: var(--radius-round);
    background: var(--cream);
    font-size: max(38cqw, 12px);
    font-weight: 900;
    line-height: 1.15;
    text-align: center;
  }
</style>
