<!-- @component `#/class/CODE/projector`. It follows with a token of its own, which opens nothing of the teacher's. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { go, goInstead } from '$shared/route.svelte';
  import Following from '../Following.svelte';
  import Knocking from '../Knocking.svelte';
  import { saveClass, savedClass } from '$shared/saves/classes';
  import Idle from './Idle.svelte';
  import Showing from './Showing.svelte';

  let { code, given }: { code: string; given?: string } = $props();

  let token = $state(untrack(() => given ?? savedClass(code).projector));

  function hold(projector: string | null): void {
    token = projector;
    saveClass(code, { projector });
  }

  function leave(): void {
    hold(null);
    go('join');
  }

  $effect(() => {
    if (!given) return;
    hold(given);
    goInstead('class', code, 'projector');
  });
</script>

{#key token}
  <Following {code} {token} onrefused={leave}>
    {#snippet children(view, line)}
      {#if view.type === 'projector' && !view.is_meeting}
        <Idle {view} {line} />
      {:else if view.type === 'projector' && token}
        <Showing {view} {line} {token} />
      {:else}
        <Knocking {code} wish="projector" onin={hold} onback={leave} />
      {/if}
    {/snippet}
  </Following>
{/key}
