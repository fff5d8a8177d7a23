<!-- @component So many stars, out of all that a stop can give. -->
<script lang="ts">
  import Stars from '../voyage/Stars.svelte';

  let { count, most }: { count: number; most: number } = $props();
</script>

<Stars earned={Array.from({ length: most }, (_, at) => at < count)} />
