<!-- @component `#/workshop` is the shelf of one's own editions, and `#/workshop/ID` edits one. -->
<script lang="ts">
  import { Awaited } from '$shared/ui';
  import EditionEditor from './EditionEditor.svelte';
  import { ownEdition } from '$shared/editor/editions';
  import { editorOf } from '../games/editors';
  import { limitsOf } from '$shared/editor/requests';
  import Shelf from './Shelf.svelte';

  let { path }: { path: readonly string[] } = $props();

  const id = $derived(path[0]);
  const edition = $derived(ownEdition(id));
  const game = $derived(edition?.draft.game);
  const editor = $derived(game && editorOf(game));
</script>

{#if edition && editor}
  {#key id}
    <Awaited answer={limitsOf(game!)}>
      {#snippet children(limits)}<EditionEditor {edition} {editor} {limits} />{/snippet}
    </Awaited>
  {/key}
{:else}
  <Shelf />
{/if}
