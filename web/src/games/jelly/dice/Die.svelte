<!-- @component One die: waiting, tumbling, or landed. Its dots can be counted off one by one. -->
<script lang="ts">
  import { Sprite } from '$shared/ui';

  interface Props {
    /** Undefined until it has landed. */
    face?: number;
    isRolling: boolean;
    mark: 'counts' | 'left-out' | 'tears' | null;
    /** How many of its dots have been counted. */
    counted: number;
  }

  let { face, isRolling, mark, counted }: Props = $props();

  /** Where the dots of each face are, as places in a square of three by three. */
  const DOTS = [[4], [6, 2], [6, 4, 2], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 3, 6, 2, 5, 8]];
</script>

{#if face === undefined}
  <span class={['die', { rolling: isRolling }]}><Sprite name="common/die-unthrown" /></span>
{:else}
  <span class={['die', 'landed', mark]} data-face={face}>
    <Sprite name="common/die-{face}" />
    {#if counted > 0}
      <svg viewBox="0 0 100 100">
        {#each DOTS[face - 1]!.slice(0, counted) as dot (dot)}
          <circle cx={29 + 21 * (dot % 3)} cy={26 + 20 * Math.floor(dot / 3)} r="9.5" />
        {/each}
      </svg>
    {/if}
  </span>
{/if}

<style>
  .die {
    position: relative;
    display: block;
    width: 86%;
    height: 86%;
    border-radius: 22%;
    transition:
      opacity var(--time),
      scale var(--time);
  }

  .rolling {
    animation: tumble calc(420ms * var(--pace)) linear infinite;
  }

  .landed {
    animation: land calc(340ms * var(--pace)) var(--bounce);
  }

  .counts {
    background: var(--jelly-green);
    box-shadow: 0 0 0 5px var(--jelly-green);
  }

  .tears {
    background: var(--seat-red);
    box-shadow: 0 0 0 5px var(--seat-red);
    rotate: -10deg;
  }

  .left-out {
    opacity: 0.4;
    scale: 0.65;
  }

  svg {
    position: absolute;
    inset: 0;
    fill: var(--seat-teal);
    stroke: var(--ink);
    stroke-width: 3;
  }

  @keyframes tumble {
    50% {
      transform: translateY(-16%) rotate(180deg);
    }

    to {
      transform: rotate(360deg);
    }
  }

  @keyframes land {
    from {
      transform: translateY(-40%) rotate(-50deg) scale(1.3);
    }
  }
</style>
