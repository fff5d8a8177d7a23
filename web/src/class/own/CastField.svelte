<!-- @component The lab's controls for a cast, in a form. -->
<script lang="ts">
  import type { Cast } from '$shared/dice/requests';
  import Choices from '../../lab/free/Choices.svelte';

  let { cast = $bindable(), label }: { cast: Cast; label: string } = $props();
</script>

<div role="group" aria-label={label}><Choices bind:cast /></div>

<style>
  div {
    container-type: size;
    height: calc(3 * var(--target) + 84px);
  }
</style>
