<!-- @component `#/class/CODE/projector`. It follows with a token of its own, which opens nothing of the teacher's. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '$shared/attempt';
  import { go, goInstead } from '$shared/route.svelte';
  import { Waiting } from '$shared/ui';
  import { knock } from '../entering';
  import Following from '../Following.svelte';
  import Knocking from '../Knocking.svelte';
  import { saveClass, savedClass } from '../saved';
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

  async function askTeacher(): Promise<void> {
    if (!(await attempt(async () => hold(await knock(code, { wish: 'projector' }))))) leave();
  }
</script>

{#key token}
  <Following {code} {token} onrefused={leave}>
    {#snippet children(view, line)}
      {#if view.type === 'projector' && token}
        <Showing {view} {line} {token} />
      {:else if view.type === 'stranger' && view.knock}
        <Knocking number={view.knock} onback={leave} />
      {:else}
        <div {@attach () => void untrack(askTeacher)}><Waiting /></div>
      {/if}
    {/snippet}
  </Following>
{/key}
