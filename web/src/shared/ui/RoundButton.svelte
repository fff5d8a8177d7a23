<!-- @component A round button with a picture and no visible words. Children, if any, lie over the picture. -->
<script lang="ts">
  import Pressable, { type PressProps } from './Pressable.svelte';
  import Sprite from './Sprite.svelte';

  interface Props extends PressProps {
    icon?: string;
    label: string;
  }

  let { icon, label, element = $bindable(), children, ...rest }: Props = $props();
</script>

<Pressable shape="round" aria-label={label} title={label} {...rest} bind:element>
  {#if icon}<Sprite name={icon} size={rest.size === 'main' ? '68%' : '62%'} />{/if}
  {@render children?.()}
</Pressable>
