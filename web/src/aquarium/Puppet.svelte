<!-- @component A drawing from art/aquarium/ whose limbs move. -->
<script lang="ts">
  import { isSlight, moving } from './limbs';
  import { rigOf } from './rig';
  import { isStill } from './stillness';

  interface Props {
    name: string;
    /** The seconds in which a limb moves to and fro. */
    beat?: number;
    /** The length of one of its units, in CSS. */
    unit: string;
    isJoyful?: boolean;
    isInCrowd?: boolean;
    element?: HTMLElement;
  }

  let { name, unit, beat = 5, isJoyful = false, isInCrowd = false, element = $bindable() }: Props = $props();

  const rig = $derived(rigOf(name));
  const head = Math.random();

  /** Its first limb is its chief one, however slight. */
  const moves = (motion: string, at: number) => !isStill() && !(isInCrowd && at > 0 && isSlight(motion));
</script>

<span
  bind:this={element}
  data-joyful={isJoyful || undefined}
  style:width="calc({rig.width} * {unit})"
  style:height="calc({rig.height} * {unit})"
>
  {#each rig.limbs as { src, joyful, motion, inset, joint }, at (at)}
    <img
      src={(isJoyful && joyful) || src}
      alt=""
      style:left={inset.left}
      style:top={inset.top}
      style:width={inset.width}
      style:height={inset.height}
      style:transform-origin={joint}
      {@attach motion && moves(motion, at) ? moving(motion, beat, head) : undefined}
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
</style>
