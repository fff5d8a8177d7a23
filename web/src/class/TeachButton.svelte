<!-- @component Begins a lesson with devices: in one of her classes, or in a new one. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { Button, Dialog } from '$shared/ui';
  import { herClasses, openClass, teachIn, type Listed } from './opening';
  import ClassButton from './ClassButton.svelte';

  let { lesson }: { lesson: Schema['StageRequest']['lesson'] } = $props();

  let classes = $state.raw<Listed[]>([]);

  async function choose(): Promise<void> {
    classes = await herClasses();
    if (!classes.length) await openClass(lesson);
  }
</script>

<Button icon="common/icon-qr" label={t('class-open-for-lesson')} tone="sea" onclick={choose} />

{#if classes.length}
  <Dialog title={t('meeting-which-class')} icon="common/icon-people" onclose={() => (classes = [])}>
    {#each classes as listed (listed.code)}
      <ClassButton {listed} onclick={() => teachIn(listed.code, lesson)} />
    {/each}
    {#snippet footer()}
      <Button icon="common/icon-plus" label={t('meeting-another-class')} onclick={() => openClass(lesson)} />
    {/snippet}
  </Dialog>
{/if}
