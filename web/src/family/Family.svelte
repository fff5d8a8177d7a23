<!-- @component `#/family`: where a grown-up looks after the children of the family. -->
<script lang="ts">
  import { profiles } from '$shared/profiles';
  import FaceDialog from '$shared/profiles/FaceDialog.svelte';
  import { go, goInstead } from '$shared/route.svelte';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Button, FileButton, Panel, Screen } from '$shared/ui';
  import BringDialog from './BringDialog.svelte';
  import ChildCard from './ChildCard.svelte';
  import { readFile, type Contents, type FileFault } from './file';
  import HomeScreenDialog from './HomeScreenDialog.svelte';
  import Keeping from './Keeping.svelte';
  import { saveFamily } from './saving';

  let { path }: { path: readonly string[] } = $props();

  let opened = $state.raw<{ name: string; contents: Contents | FileFault }>();
  let isAdding = $state(false);
  const saving = new Task();

  async function open(file: File): Promise<void> {
    opened ??= { name: file.name, contents: await readFile(file) };
  }
</script>

<Screen
  title={t('family-title')}
  emblem="common/icon-people"
  onback={() => go('grown-ups')}
  width="50em"
  fromTop
>
  <Keeping />
  {#if profiles().length > 0}
    <ul class="side-by-side">
      {#each profiles() as profile (profile.id)}
        <ChildCard {profile} />
      {/each}
    </ul>
  {/if}
  <Panel>
    <p class="small-print">{profiles().length > 0 ? t('family-moving') : t('family-nobody')}</p>
    <div class="button-row">
      <Button icon="common/icon-plus" label={t('profile-new')} onclick={() => (isAdding = true)} />
      <Button
        icon="common/icon-{saving.isRunning ? 'clock' : 'save'}"
        label={t('family-save-all')}
        onclick={() => saving.run(saveFamily)}
      />
      <FileButton label={t('family-open')} takesDrops onfile={open} />
      <Button icon="common/icon-link" label={t('open-title')} onclick={() => go('open')} />
    </div>
  </Panel>
</Screen>

{#if path[0] === 'home-screen'}<HomeScreenDialog onclose={() => goInstead('family')} />{/if}
{#if isAdding}<FaceDialog isNew onclose={() => (isAdding = false)} />{/if}
{#if opened}<BringDialog {...opened} onclose={() => (opened = undefined)} />{/if}

<style>
  .button-row {
    --target: calc(52 * var(--px));
    justify-content: center;
    font-size: var(--text-small);
  }
</style>
