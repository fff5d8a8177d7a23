<!-- @component A drop-down list, for more choices than tiles could show. Its children are its options. -->
<script lang="ts">
  import type { HTMLSelectAttributes } from 'svelte/elements';

  let { value = $bindable(), children, ...rest }: HTMLSelectAttributes = $props();
</script>

<select class="white-card" {...rest} bind:value>{@render children?.()}</select>

<style>
  select {
    width: 100%;
    height: var(--target-min);
    padding: 0 0.5em;
    font-weight: 700;
    text-overflow: ellipsis;
    appearance: auto;
  }
</style>
