<!-- @component The snowy shore that the players stand on. It fills its parent, and its bank hangs below. -->
<script lang="ts">
  import { spriteImage } from '$shared/art.svelte';
</script>

<div class="shore" style:background-image={spriteImage('ice/shore')}></div>

<style>
  .shore {
    position: absolute;
    inset: calc(-1 * var(--safe-top)) calc(-1 * var(--safe-right)) -4px calc(-1 * var(--safe-left));
    z-index: -1;
    background-position: center bottom;
    background-repeat: repeat-x;
    background-size: auto 100%;
    pointer-events: none;
  }
</style>
