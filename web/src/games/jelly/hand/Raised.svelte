<!-- @component A card that is held up over the water, for everybody to see. -->
<script lang="ts">
  import Card from './Card.svelte';

  let { face, name }: { face: string; name?: string } = $props();
</script>

<div class="raised layer holder" aria-hidden="true" data-raised><Card {face} {name} isLarge /></div>

<style>
  .raised {
    container-type: size;
    pointer-events: none;
  }

  /* It grows from the height of the spot in the middle, to which it has flown. */
  .raised > :global(.card) {
    --card: min(70cqh, 60cqw);
    --from: scale(0.7);
    animation: move-from var(--time) var(--bounce);
  }
</style>
