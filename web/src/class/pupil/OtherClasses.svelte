<!-- @component It takes a tablet that nobody needs here to the class that is meeting, and offers the others. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { go, goInstead } from '$shared/route.svelte';
  import { Button } from '$shared/ui';
  import { classTitle } from '../signs';
  import { callersOf, nextClass } from './callers';
  import { Doors } from './doors.svelte';

  let { code, hasButtons = true }: { code: string; hasButtons?: boolean } = $props();

  const EVERY_MS = 2500;

  const doors = untrack(() => new Doors(EVERY_MS, code));

  $effect(() => {
    const next = nextClass(code, doors.all);
    if (next) goInstead('class', next.code);
  });
</script>

{#each hasButtons ? callersOf(code, doors.all) : [] as other (other.code)}
  <Button
    icon="common/icon-school"
    label={classTitle(other)}
    tone="sea"
    data-calls={other.code}
    onclick={() => go('class', other.code)}
  />
{/each}
