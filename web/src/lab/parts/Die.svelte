<!-- @component One die, `--die` wide: not yet thrown, tumbling, or showing a face. -->
<script lang="ts">
  import { Sprite } from '$shared/ui';

  interface Props {
    face?: number;
    rolling?: boolean;
    /** Its place in a row, so that the dice do not tumble in step. */
    place?: number;
    look?: 'plain' | 'blue' | 'faded' | 'torn';
  }

  let { face, rolling = false, place = 0, look = 'plain' }: Props = $props();
</script>

<span class={['die', { rolling }, face && !rolling && ['landed', look]]} style:--place={place}>
  <Sprite name={rolling || !face ? 'common/die-unthrown' : `common/die-${face}`} />
</span>

<style>
  .die {
    position: relative;
    display: block;
    flex: none;
    width: var(--die);
    height: var(--die);
  }

  .rolling {
    animation: tumble calc(420ms * var(--pace)) calc(var(--place) * -130ms) linear infinite;
  }

  .landed {
    animation: land var(--time) var(--bounce);
  }

  .faded {
    scale: 0.8;
    opacity: 0.55;
  }

  .blue::after,
  .torn::after {
    content: '';
    position: absolute;
    inset: 4%;
    border-radius: 24%;
    background: var(--shallows);
    mix-blend-mode: multiply;
  }

  .torn {
    rotate: 14deg;
  }

  .torn::after {
    background: var(--jelly-orange);
  }

  @keyframes tumble {
    50% {
      transform: translateY(-28%) rotate(180deg);
    }

    to {
      transform: rotate(360deg);
    }
  }

  @keyframes land {
    from {
      transform: translateY(-18%) rotate(-25deg);
    }
  }
</style>
