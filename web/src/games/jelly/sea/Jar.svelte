<!-- @component A jar with the latest of its jellyfish inside, and how many there are. -->
<script lang="ts">
  import { Sprite } from '$shared/ui';
  import { headSprite } from '../cards';

  let { trophies }: { trophies: readonly string[] } = $props();

  const SEEN = 3;
</script>

<div class="jar">
  <Sprite name="jelly/jar" />
  {#each trophies.slice(-SEEN) as jellyfish, at (at)}
    <span class="head place-{at}"><Sprite name={headSprite(jellyfish)} /></span>
  {/each}
  <b>{trophies.length}</b>
</div>

<style>
  .jar {
    position: relative;
    aspect-ratio: 100 / 110;
    container-type: inline-size;
  }

  .head {
    position: absolute;
    bottom: 6%;
    left: 12%;
    width: 44%;
  }

  .place-1 {
    left: 46%;
    rotate: 10deg;
  }

  .place-2 {
    bottom: 34%;
    left: 26%;
    rotate: -8deg;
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
