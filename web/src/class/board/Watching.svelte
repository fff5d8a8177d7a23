<!-- @component One of the lab's experiments on the projector. When it is left, its picture stands in its place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$shared/text';
  import { Button, Sprite } from '$shared/ui';
  import { sendOn } from '../../lab/errand';
  import { EXPERIMENTS } from '../../lab/experiments';
  import { leaveBy } from '../../lab/visit';
  import Frame from './Frame.svelte';

  let { name, footer }: { name: string; footer?: Snippet } = $props();

  const Running = $derived(EXPERIMENTS.get(name));
  let isLeft = $state(false);

  // The class's star is not that of a child whose profile is on the teacher's computer.
  sendOn({ name: 'projector', child: null, onfinished() {} });

  $effect(() => leaveBy(() => (isLeft = true)));
</script>

{#if isLeft}
  <Frame line={{ id: `lab-title-${name}` }} {footer}>
    <div class="centred">
      <Sprite name="lab/story-{name}" size="66cqmin" />
      <Button icon="common/icon-again" label={t('lab-action-retry')} onclick={() => (isLeft = false)} />
    </div>
  </Frame>
{:else}
  <Running />
{/if}

<style>
  div {
    justify-content: space-around;
  }
</style>
