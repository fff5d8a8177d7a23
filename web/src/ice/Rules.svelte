<script lang="ts">
  import type { View } from './types';

  let { view }: { view?: View } = $props();
</script>

{view?.goal}
