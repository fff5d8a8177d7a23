<!-- @component The total of the dice, climbing a row of dots towards the jellyfish's size. -->
<script lang="ts">
  import { paleOf, upTo } from '../cards';

  interface Props {
    jellyfish: string;
    /** The size that it counts as. */
    size: number;
    total: number;
    /** A full row would look like a catch, so one that does not count goes grey. */
    isVoid: boolean;
  }

  let { jellyfish, size, total, isVoid }: Props = $props();

  const share = $derived(Math.min(total / size, 1));
</script>

<div class={['climb', { void: isVoid }]} style:--size={size} style:--pale={paleOf(jellyfish)}>
  <div class="tube">
    <div class="fill" style:transform="translateX({(share - 1) * 100}%)"></div>
    {#each upTo(size) as dot (dot)}<i class={{ reached: dot < total }}></i>{/each}
  </div>
  <div class="runner" style:transform="translateX({share * 100}%)"><b data-total>{total}</b></div>
</div>

<style>
  .climb {
    position: relative;
    height: var(--bar);
    margin: calc(var(--bar) * 0.95) calc(var(--bar) * 0.4) 0;
    container-type: inline-size;
  }

  .tube {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-around;
    height: 100%;
    overflow: hidden;
    border: var(--outline);
    border-radius: calc(var(--bar) * 0.3);
    background: var(--deep);
  }

  .fill,
  .runner {
    position: absolute;
    inset: 0;
    transition: transform calc(340ms * var(--pace)) var(--ease);
  }

  .fill {
    background: var(--pale);
  }

  i {
    --dot: min(calc(var(--bar) * 0.52), calc(66cqw / var(--size)));
    position: relative;
    width: var(--dot);
    height: max(var(--dot), calc(var(--bar) * 0.3));
    border: min(3px, calc(var(--dot) * 0.2)) solid var(--shallows);
    border-radius: var(--radius-round);
  }

  .reached {
    border-color: var(--ink);
    background: var(--ink);
  }

  b {
    position: absolute;
    bottom: calc(100% + var(--bar) * 0.12);
    min-width: 1.5em;
    border: var(--outline);
    border-radius: 0.4em;
    background: var(--white);
    font-size: calc(var(--bar) * 0.62);
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
    transform: translate(-50%, 0);
  }

  .void .fill,
  .void b {
    background: #c0c4d3;
  }

  .void i {
    opacity: 0.3;
  }

  b::after {
    content: '';
    position: absolute;
    top: 100%;
    left: calc(50% - 0.25em);
    border: 0.25em solid transparent;
    border-top-color: var(--ink);
  }
</style>
