<!-- @component A drawing from art/aquarium/ whose limbs move. `--unit` is the length of one of its units. -->
<script lang="ts">
  import { rigOf } from './rig';
  import { isStill } from './stillness';

  interface Props {
    name: string;
    /** The seconds in which a limb moves to and fro. */
    beat?: number;
    isJoyful?: boolean;
    element?: HTMLElement;
  }

  let { name, beat = 5, isJoyful = false, element = $bindable() }: Props = $props();

  const rig = $derived(rigOf(name));
  const head = Math.random();
</script>

<span
  bind:this={element}
  data-joyful={isJoyful || undefined}
  style:width="calc({rig.width} * var(--unit))"
  style:height="calc({rig.height} * var(--unit))"
  style:--half="{beat / 2}s"
  style:--head="{-head * beat}s"
>
  {#each rig.limbs as { src, joyful, motion, inset, joint }, at (at)}
    <img
      src={(isJoyful && joyful) || src}
      alt=""
      data-motion={isStill() ? undefined : motion}
      style:left={inset.left}
      style:top={inset.top}
      style:width={inset.width}
      style:height={inset.height}
      style:transform-origin={joint}
    />
  {/each}
</span>

<style>
  span {
    position: relative;
    display: block;
    flex: none;
    pointer-events: none;
  }

  img {
    position: absolute;
  }

  [data-motion] {
    animation: var(--half) var(--head) ease-in-out infinite alternate;
  }

  [data-motion='wag'] {
    animation-name: wag;
  }
  [data-motion='flap'] {
    animation-name: flap;
  }
  [data-motion='flutter'] {
    animation-name: flutter;
  }
  [data-motion='nod'] {
    animation-name: nod;
  }
  [data-motion='sway'] {
    animation-name: sway;
  }
  [data-motion='trail'] {
    animation-name: sway;
    animation-delay: calc(var(--head) - var(--half) * 0.6);
  }
  [data-motion='wing'] {
    animation-name: wing;
  }
  [data-motion='beat'] {
    animation-name: beat;
  }
  [data-motion='counterbeat'] {
    animation-name: counterbeat;
  }
  [data-motion='slither'] {
    animation-name: slither;
  }
  [data-motion='sail'] {
    animation-name: sail;
    animation-duration: calc(var(--half) * 4);
  }
  [data-motion='grow'] {
    animation-name: grow;
  }
  [data-motion='shine'] {
    animation-name: shine;
    animation-duration: calc(var(--half) / 2);
  }

  @keyframes wag {
    from {
      transform: rotate(-7deg) scaleX(1);
    }
    to {
      transform: rotate(7deg) scaleX(0.68);
    }
  }
  @keyframes flap {
    from {
      transform: rotate(-12deg);
    }
    to {
      transform: rotate(12deg);
    }
  }
  @keyframes flutter {
    to {
      transform: scaleX(0.5);
    }
  }
  @keyframes nod {
    from {
      transform: rotate(-6deg);
    }
    to {
      transform: rotate(6deg);
    }
  }
  @keyframes sway {
    from {
      transform: skewX(-9deg) scaleY(1);
    }
    to {
      transform: skewX(9deg) scaleY(0.92);
    }
  }
  @keyframes wing {
    to {
      transform: skewX(14deg) scaleY(0.5);
    }
  }
  @keyframes beat {
    from {
      transform: skewY(-16deg);
    }
    to {
      transform: skewY(22deg);
    }
  }
  @keyframes counterbeat {
    from {
      transform: skewY(16deg);
    }
    to {
      transform: skewY(-22deg);
    }
  }
  @keyframes slither {
    from {
      transform: skewY(-14deg);
    }
    to {
      transform: skewY(8deg);
    }
  }
  @keyframes sail {
    to {
      transform: skewX(16deg) scaleY(0.7);
    }
  }
  @keyframes grow {
    from {
      transform: skewX(-5deg);
    }
    to {
      transform: skewX(5deg);
    }
  }
  @keyframes shine {
    to {
      opacity: 0.3;
    }
  }
</style>
