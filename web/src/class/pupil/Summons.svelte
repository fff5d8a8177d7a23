<!-- @component On the start page of a tablet that has been in a class: the way in, once that class meets again. -->
<script lang="ts" module>
  import { SvelteSet } from 'svelte/reactivity';

  const declined = new SvelteSet<string>();
</script>

<script lang="ts">
  import { addRebuses } from '$shared/rebus/rebus';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, Dialog } from '$shared/ui';
  import { classTitle } from '../signs';
  import { summoner } from './callers';
  import { Doors } from './doors.svelte';
  import rebuses from './rebus.ftl?raw';

  /** The class whose lesson this device is in already. */
  let { attended }: { attended?: string } = $props();

  const EVERY_MS = 10_000;

  const doors = new Doors(EVERY_MS);
  const caller = $derived(summoner(doors.all));
  const meeting = $derived(`${caller?.code} ${caller?.met_at}`);
  const decline = () => declined.add(meeting);

  addRebuses(rebuses);
</script>

{#if caller && caller.code !== attended && !declined.has(meeting)}
  <Dialog title={classTitle(caller)} icon="common/icon-school" onclose={decline}>
    <Bubble guide="common/turtle-joy" picture="common/icon-school" id="roll-calls" />
    {#snippet footer()}
      <Button icon="common/icon-home" label={t('roll-not-now')} onclick={decline} />
      <Button
        icon="common/icon-school"
        label={t('class-come-in')}
        tone="sun"
        size="main"
        data-calls={caller.code}
        onclick={() => go('class', caller.code)}
      />
    {/snippet}
  </Dialog>
{/if}
