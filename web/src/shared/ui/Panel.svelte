<!-- @component A card that holds words and controls, which are hard to read straight on the sea. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import Sprite from './Sprite.svelte';

  interface Props extends Omit<HTMLAttributes<HTMLElement>, 'style'> {
    title?: string;
    icon?: string;
    tone?: 'cream' | 'ice' | 'wood';
  }

  let { title, icon, tone = 'cream', class: extraClass, children, ...rest }: Props = $props();
</script>

<section {...rest} class={['panel', `tone-${tone}`, extraClass]}>
  {#if title}
    <h2>
      {#if icon}<Sprite name={icon} size="1.6em" />{/if}
      {title}
    </h2>
  {/if}
  {@render children?.()}
</section>

<style>
  .panel {
    --face: var(--cream);
    --shade: var(--cream-shade);
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
    padding: var(--gap-large) var(--gap-large) calc(var(--gap-large) + 4px);
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--face);
    box-shadow:
      inset 0 -6px 0 var(--shade),
      0 5px 0 var(--shadow);
  }

  .tone-ice {
    --face: var(--ice);
    --shade: var(--shallows);
  }

  .tone-wood {
    --face: var(--wood-light);
    --shade: var(--wood);
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-size: var(--text-large);
  }
</style>
