<!-- @component One side of a game's die, which fills its parent. With no side, the die has yet to fall. -->
<script lang="ts">
  import { Die as Ordinary } from '$shared/pieces';
  import type { GameParts } from '$shared/table';
  import { faceOn, type Die } from './faces';

  interface Props {
    parts: GameParts;
    die: Die;
    side?: number;
    /** An ordinary die stands in for one with pictures. */
    isOrdinary?: boolean;
  }

  let { parts, die, side, isOrdinary = false }: Props = $props();
</script>

<span>
  {#if parts.Die && die.colour && !(isOrdinary && side)}
    <parts.Die colour={die.colour} face={side ? faceOn(die, side) : null} />
  {:else}
    <Ordinary face={side} mark={die.colour === 'blue' ? 'blue' : null} />
  {/if}
</span>

<style>
  span {
    --die: 100%;
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
