<!-- @component `#/grown-ups`: all that lies behind the start page's door. -->
<script lang="ts">
  import { isServed, takeaway } from '$shared/api';
  import { download } from '$shared/download';
  import { go } from '$shared/route.svelte';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { MuteButton, notify, Panel, Screen, SettingsDialog } from '$shared/ui';
  import { computer } from '../../computer/computer.svelte';
  import SeveralDialog from '../../offline/SeveralDialog.svelte';
  import ComputerDialog from './ComputerDialog.svelte';
  import FarDialog from './FarDialog.svelte';
  import { withOwnAddresses } from './handout';
  import Way from './Way.svelte';

  const FILE = 'Ulov.html';

  const isOneFile = document.getElementById('engine') !== null;
  const packing = new Task();
  let shown = $state<'settings' | 'computer' | 'several' | 'far'>();
  const onclose = () => (shown = undefined);

  void computer.look();

  async function saveFile(): Promise<void> {
    notify(t('file-packing'), 'common/icon-clock');
    download(FILE, withOwnAddresses(await takeaway(FILE)));
    notify(t('file-saved'), 'common/icon-save');
  }
</script>

{#snippet way(name: string, icon: string, label: string, onclick: () => void = () => go(name))}
  <Way icon="common/{icon}" {label} note={t(`way-${name}`)} {onclick} />
{/snippet}

<Screen title={t('home-for-grown-ups')} onback={() => go()} width="60em">
  {#snippet actions()}<MuteButton />{/snippet}
  <div class="groups side-by-side">
    <Panel title={t('grown-ups-company')}>
      {@render way('party', 'party', t('party-title'))}
      {@render way('far', 'letter', t('link-title'), () => (shown = 'far'))}
      {@render way('join', 'icon-qr', t('join-title'))}
      {#if computer.state}
        {@render way('computer', 'icon-computer', t('computer-title'), () => (shown = 'computer'))}
      {:else if !isServed()}
        {@render way('several', 'icon-phone', t('several-title'), () => (shown = 'several'))}
      {/if}
      {@render way('class', 'icon-school', t('home-class'))}
    </Panel>
    <Panel title={t('grown-ups-ours')}>
      {@render way('family', 'icon-people', t('family-title'))}
      {@render way('games', 'icon-cup', t('games-title'))}
      {@render way('homework', 'icon-book', t('homework-title'))}
      {@render way('workshop', 'icon-brush', t('workshop-title'))}
    </Panel>
    <Panel title={t('grown-ups-device')}>
      {@render way('settings', 'icon-settings', t('settings-title'), () => (shown = 'settings'))}
      {#if isServed()}{@render way('road', 'icon-car', t('road-take'), () => location.assign('app/'))}{/if}
      {#if !isOneFile}
        {@render way('file', packing.isRunning ? 'icon-clock' : 'icon-save', t('file-take'), () =>
          packing.attempt(saveFile),
        )}
      {/if}
    </Panel>
  </div>
</Screen>

{#if shown === 'settings'}
  <SettingsDialog {onclose} />
{:else if shown === 'computer'}
  <ComputerDialog {onclose} />
{:else if shown === 'far'}
  <FarDialog {onclose} />
{:else if shown === 'several'}
  <SeveralDialog {onclose} />
{/if}

<style>
  .groups {
    --column: 14em;
    gap: var(--gap);
  }

  .groups > :global(section.panel) {
    gap: var(--gap-small);
    padding: var(--gap) var(--gap) calc(var(--gap) + 6px);
  }
</style>
