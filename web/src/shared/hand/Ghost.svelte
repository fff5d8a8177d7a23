<!-- @component A hand that shows the gesture which is waited for, until her own takes over. -->
<script lang="ts">
  import Sprite from '../ui/Sprite.svelte';
  import { hand } from './gestures.svelte';
</script>

{#if hand.wanted}
  {const { gesture, at } = $derived(hand.wanted)}
  <div class={['ghost', gesture]} data-gesture={gesture} style:left="{at.x}px" style:top="{at.y}px">
    <span class="trail"></span>
    {#if !hand.finger}<span class="hand"><Sprite name="common/hand" /></span>{/if}
  </div>
{/if}

<style>
  .ghost {
    --reach: calc(var(--target) * 1.3);
    position: fixed;
    z-index: var(--layer-flight);
    pointer-events: none;
  }

  span {
    position: absolute;
  }

  .hand {
    left: calc(var(--target) * -0.55);
    width: calc(var(--target) * 1.1);
    height: calc(var(--target) * 1.1);
    animation: glide 0.75s ease-in-out infinite;
  }

  .trail {
    inset: calc(var(--reach) * -0.8) -6px -6px;
    border-radius: var(--radius-round);
    background: var(--sun);
    opacity: 0.75;
  }

  .lower {
    --from: translate(0, calc(var(--reach) * -0.8));
    --to: none;
  }

  .pull {
    --from: none;
    --to: translate(0, calc(var(--reach) * -0.8));
  }

  .sweep {
    --from: translate(calc(var(--reach) * -1), 0);
    --to: translate(var(--reach), 0);
  }

  .sweep .trail {
    inset: -6px calc(var(--reach) * -1);
  }

  .punch {
    --from: translate(0, 35%) scale(1.2);
    --to: scale(0.9);
  }

  .punch .hand {
    animation-duration: 0.35s;
  }

  .punch .trail {
    inset: calc(var(--reach) * -0.5);
    border: 5px solid var(--sun);
    background: none;
    animation: ring 0.35s ease-out infinite;
  }

  @keyframes glide {
    from {
      transform: var(--from);
    }
    80%,
    to {
      transform: var(--to);
    }
  }

  @keyframes ring {
    from {
      transform: scale(0.5);
    }
  }
</style>
