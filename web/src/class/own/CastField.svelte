<!-- @component The lab's controls for a cast, in a form. -->
<script lang="ts">
  import type { Cast } from '$shared/dice/requests';
  import Choices from '../../lab/free/Choices.svelte';

  let { cast = $bindable(), label }: { cast: Cast; label: string } = $props();
</script>

<div class="field" role="group" aria-label={label}><div class="place"><Choices bind:cast /></div></div>

<style>
  .field {
    padding: var(--gap-small);
    border-radius: var(--radius-small);
    background: var(--sand);
  }

  .place {
    container-type: size;
    height: calc(3 * var(--target) + 84px);
  }
</style>
