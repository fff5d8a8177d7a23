<script lang="ts">
  import type { Draft } from '$shared/editor/draft.svelte';
  import Fields from '$shared/editor/Fields.svelte';
  import type { JellyTable } from './table';
  import Track from './Track.svelte';

  let { draft }: { draft: Draft<JellyTable> } = $props();
</script>

<Fields least="16em">
  <Track {draft} name="draw" />
  <Track {draft} name="play" />
</Fields>
