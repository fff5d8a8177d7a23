<!-- @component `#/workshop` is the shelf of one's own editions, and `#/workshop/ID` edits one. -->
<script lang="ts">
  import { problemOf } from '$shared/api';
  import { Trouble, Waiting } from '$shared/ui';
  import EditionEditor from './EditionEditor.svelte';
  import { ownEdition } from '$shared/editor/editions';
  import { editorOf } from '../games/editors';
  import { limitsOf } from '$shared/editor/requests';
  import Shelf from './Shelf.svelte';

  let { path }: { path: readonly string[] } = $props();

  const id = $derived(path[0]);
  const edition = $derived(ownEdition(id));
  const editor = $derived(edition && editorOf(edition.draft.game));
</script>

{#if edition && editor}
  {#key id}
    {#await limitsOf(edition.draft.game)}
      <Waiting />
    {:then limits}
      <EditionEditor {edition} {editor} {limits} />
    {:catch error}
      <Trouble problem={problemOf(error)} />
    {/await}
  {/key}
{:else}
  <Shelf />
{/if}
