<!-- @component A place in the album. What she does not have yet shows only as a shadow. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { Count, fitted, Sprite } from '$shared/ui';

  interface Props extends HTMLButtonAttributes {
    sprite: string;
    name: string;
    isHers: boolean;
    /** How many she has, if that is worth showing. */
    count?: number;
    /** For a lower picture, with the words straight under it. */
    isLow?: boolean;
    children: Snippet;
  }

  let { sprite, name, isHers, count = 0, isLow = false, children, ...rest }: Props = $props();
</script>

<button type="button" class={['picture-tile', { low: isLow }]} {...rest}>
  <span class={['picture', { shadow: !isHers }]}>
    <Sprite name="aquarium/{sprite}" />
    {#if count > 0}<span class="count" aria-hidden="true"><Count value={count} /></span>{/if}
  </span>
  <b {@attach fitted}>{name}</b>
  {@render children()}
</button>

<style>
  button {
    width: 100%;
    height: 100%;
    padding: 0 0 var(--gap-small);
    overflow: hidden;
    background: var(--cream);
  }

  .picture {
    position: relative;
    width: 100%;
    height: calc(var(--card) * 0.7);
    margin-bottom: var(--gap-small);
    padding: var(--gap-small) var(--gap);
    background: linear-gradient(var(--sky), var(--shallows));
  }

  .low {
    justify-content: start;
  }

  .low .picture {
    height: calc(var(--card) * 0.6);
    padding: var(--gap-small);
  }

  .shadow {
    background: var(--ice);
  }

  .shadow :global(img) {
    filter: brightness(0);
    opacity: 0.18;
  }

  .count {
    position: absolute;
    top: 4px;
    right: 4px;
  }

  b {
    padding: 0 4px;
    font-size: var(--text);
    font-weight: 900;
  }
</style>
