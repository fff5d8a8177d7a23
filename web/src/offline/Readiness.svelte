<!-- @component On the offline app's start page: whether it is ready for the road, and what to do if not. -->
<script lang="ts">
  import { profiles } from '$shared/profiles';
  import { t } from '$shared/text';
  import { Button, Sprite } from '$shared/ui';
  import { installation } from './installation.svelte';
  import { isAtRisk, nextStep } from './next-step';

  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  const ICONS = { packing: 'save', ready: 'car', file: 'car' } as Record<string, string | undefined>;

  const step = $derived(nextStep());
  /** An app that is on the home screen, and in use, has nothing more to tell. */
  const isSettled = $derived(isInstalled && installation.stage === 'ready' && !step && profiles().length > 0);
</script>

{#if installation.stage !== 'checking' && !isSettled}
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
        {#if isAtRisk()}
          <small>{t('road-safari')}</small>
        {:else if installation.stage === 'ready' && !isInstalled && !installation.installPrompt}
          <small>{t('road-install-how')}</small>
        {/if}
      {/if}
    </div>
    {#if step}<Button {...step} />{/if}
  </aside>
{/if}

<style>
  aside {
    --target: calc(46 * var(--px));
    gap: var(--gap-small) var(--gap);
    padding: var(--gap-small) var(--gap);
    background: var(--cream);
    font-size: var(--text-small);
    line-height: 1.15;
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

  @media (max-width: 480px) {
    aside > :global(img[data-sprite]) {
      display: none;
    }
  }
</style>
