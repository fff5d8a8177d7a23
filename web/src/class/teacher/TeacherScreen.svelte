<!-- @component `#/class/CODE/teacher`, and her other screens. The server's owner gets a lost token back here. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Awaited, Trouble } from '$shared/ui';
  import { ownerSecret } from '$shared/saves/owner';
  import { loadLessons } from '../lessons/lessons';
  import { loadStops } from '../levels';
  import Following from '../Following.svelte';
  import { saveClass, savedClass } from '$shared/saves/classes';
  import Cards from './Cards.svelte';
  import Desk from './Desk.svelte';
  import ClassHomework from './homework/ClassHomework.svelte';
  import { Leader } from './leader';
  import { recoverClass } from '../opening';
  import Summary from './summary/Summary.svelte';

  let { code, screen, path }: { code: string; screen: string; path: readonly string[] } = $props();

  const ready = Promise.all([loadLessons(), loadStops()]);
  const find = async () => savedClass(code).teacher ?? (ownerSecret.read() ? recoverClass(code) : null);

  let finding = $state.raw(untrack(find));

  function onrefused(): void {
    saveClass(code, { teacher: null });
    finding = find();
  }
</script>

<Awaited answer={finding}>
  {#snippet children(token)}
    {#if token}
      {#key token}
        <Following {code} {token} {onrefused}>
          {#snippet children(view, line)}
            {const leader = $derived(new Leader(code, token, line))}
            {#if view.type === 'teacher'}
              <Awaited answer={ready}>
                {#if screen === 'summary'}
                  <Summary {view} {leader} wanted={path[0]} />
                {:else if screen === 'cards'}
                  <Cards {view} />
                {:else if screen === 'homework'}
                  <ClassHomework {view} {leader} {path} />
                {:else}
                  <Desk {view} {leader} />
                {/if}
              </Awaited>
            {/if}
          {/snippet}
        </Following>
      {/key}
    {:else}
      <Trouble problem={{ code: 'class-not-hers' }} />
    {/if}
  {/snippet}
</Awaited>
