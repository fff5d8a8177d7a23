<script lang="ts">
  import { play } from '../sound';
  import { fitted } from './fitted';
  import Sprite from './Sprite.svelte';

  interface Props {
    label: string;
    note?: string;
    icon?: string;
    checked: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, note, icon, checked = $bindable(), onchange }: Props = $props();

  function toggle(): void {
    const next = !checked;
    checked = next;
    onchange?.(next);
    play('tap');
  }
</script>

<button type="button" role="switch" aria-checked={checked} onclick={toggle}>
  {#if icon}<Sprite name={icon} size="calc(var(--target) * 0.62)" />{/if}
  <span class="words" {@attach fitted}>
    {label}
    {#if note}<small>{note}</small>{/if}
  </span>
  <span class="groove">
    <span class="knob">
      {#if checked}<Sprite name="common/icon-check" size="72%" />{/if}
    </span>
  </span>
</button>

<style>
  button {
    --height: calc(var(--target) * 0.68);
    display: flex;
    align-items: center;
    gap: var(--gap);
    width: 100%;
    min-height: var(--target);
    border-radius: var(--radius-small);
    text-align: start;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-small);
    font-weight: 700;
  }

  .groove {
    position: relative;
    flex: none;
    width: calc(var(--height) * 1.75);
    height: var(--height);
    border: var(--outline);
    border-radius: var(--radius-round);
    background: var(--cream-shade);
    transition: background-color var(--time) var(--ease);
  }

  .knob {
    position: absolute;
    top: calc(-1 * var(--line));
    left: calc(-1 * var(--line));
    display: grid;
    place-items: center;
    width: var(--height);
    height: var(--height);
    border: var(--outline);
    border-radius: 50%;
    background: var(--white);
    transition: transform var(--time) var(--bounce);
  }

  [aria-checked='true'] .groove {
    background: var(--jelly-green);
  }

  [aria-checked='true'] .knob {
    transform: translate(75%);
  }
</style>
