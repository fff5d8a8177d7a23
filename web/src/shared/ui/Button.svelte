<!-- @component A button with a picture and words. The words are `label`, or its children. -->
<script lang="ts">
  import Pressable, { type PressProps } from './Pressable.svelte';
  import { fitted } from './fitted';
  import Sprite from './Sprite.svelte';

  interface Props extends PressProps {
    icon?: string;
    label?: string;
    /** As wide as its parent. */
    wide?: boolean;
  }

  let { icon, label, wide = false, element = $bindable(), children, ...rest }: Props = $props();
</script>

<Pressable shape={wide ? 'wide' : 'pill'} {...rest} bind:element>
  {#if icon}<Sprite name={icon} size="calc(var(--side) * 0.56)" />{/if}
  <span {@attach fitted}>{label}{@render children?.()}</span>
</Pressable>
