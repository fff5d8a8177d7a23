<!-- @component On the offline app's start page: whether it is ready for the road, and what to do if not. -->
<script lang="ts">
  import { profiles } from '$shared/profiles';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, notify, Sprite } from '$shared/ui';
  import { installation } from './installation.svelte';
  import { isSafariApp, isSafariTab } from './safari';

  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  const ICONS = { packing: 'save', ready: 'car', file: 'car' } as Record<string, string | undefined>;

  /** There is something to lose, and Safari will clear it. */
  const isAtRisk = $derived(isSafariTab() && profiles().length > 0);

  async function update(): Promise<void> {
    if (!(await installation.startUpdate())) notify(t('road-update-blocked'));
  }
</script>

{#if installation.stage !== 'checking'}
  <aside class="framed centred-row" data-road={installation.stage}>
    <Sprite name="common/icon-{ICONS[installation.stage] ?? 'warning'}" size="2em" />
    <div>
      {#if installation.stage === 'packing'}
        <p>{t('road-packing', { percent: installation.percent })}</p>
        <div
          class="groove"
          role="progressbar"
          aria-label={t('road-progress')}
          aria-valuenow={installation.percent}
        >
          <span style:transform="scaleX({installation.percent / 100})"></span>
        </div>
      {:else}
        <p role="status">{t(`road-${installation.stage}`)} {installation.update ? t('road-update') : ''}</p>
        {#if isAtRisk}
          <small>{t('road-safari')}</small>
        {:else if installation.stage === 'ready' && !isInstalled && !installation.installPrompt}
          <small>{t('road-install-how')}</small>
        {/if}
      {/if}
    </div>
    {#if installation.update}
      <Button icon="common/icon-again" label={t('road-update-now')} onclick={update} />
    {:else if installation.stage === 'failed'}
      <Button icon="common/icon-again" label={t('common-try-again')} onclick={() => location.reload()} />
    {:else if isAtRisk}
      <Button
        icon="common/icon-phone"
        label={t('road-install')}
        onclick={() => go('family', 'home-screen')}
      />
    {:else if isSafariApp() && profiles().length === 0}
      <Button icon="common/icon-open" label={t('road-bring')} onclick={() => go('open')} />
    {:else if installation.stage === 'ready' && installation.installPrompt}
      <Button
        icon="common/icon-phone"
        label={t('road-install')}
        onclick={() => installation.installPrompt?.prompt()}
      />
    {/if}
  </aside>
{/if}

<style>
  aside {
    gap: var(--gap-small) var(--gap);
    padding: var(--gap-small) var(--gap);
    background: var(--cream);
    font-size: var(--text-small);
  }

  [data-road='unsaved'] {
    background: var(--jelly-orange-pale);
  }

  [data-road='file'],
  [data-road='ready'] {
    background: var(--jelly-green-pale);
  }

  aside > div {
    flex: 1 1 12em;
  }

  small {
    font-weight: 700;
  }

  .groove {
    height: 0.9em;
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: var(--radius-round);
    background: var(--white);
  }

  .groove span {
    display: block;
    height: 100%;
    background: var(--sea);
    transform-origin: left;
    transition: transform var(--time);
  }
</style>
