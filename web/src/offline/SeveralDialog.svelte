<!-- @component The offline app can invite nobody, so this offers the other ways to play on several devices. -->
<script lang="ts" module>
  /** How a game by link begins from here, if not with the choice of a game. A class has no use for one. */
  export type ByLink = (() => void) | 'never';
</script>

<script lang="ts">
  import { site } from '$shared/site';
  import { t } from '$shared/text';
  import { Button, Dialog, Steps } from '$shared/ui';
  import FarGames from './FarGames.svelte';

  let { byLink, onclose }: { byLink?: ByLink; onclose: () => void } = $props();

  const { table } = site;
  const tone = table ? 'cream' : 'sun';

  /** Beside the app, which may hold a game that it cannot save. */
  const visit = (address: string) => window.open(address, '_blank', 'noreferrer');

  function playByLink(): void {
    if (typeof byLink === 'function') byLink();
    onclose();
  }
</script>

<Dialog title={t('several-title')} icon="common/icon-phone" {onclose}>
  {#if table}
    <h3>{t('several-at-once')}</h3>
    <p>{t('several-table', { address: new URL(table).host })}</p>
    <Button
      icon="common/icon-globe"
      label={t('several-open-table')}
      tone="sun"
      wide
      onclick={() => visit(table)}
    />
    <p class="small-print">{t('several-bring')}</p>
  {/if}
  {#if byLink !== 'never'}
    <h3>{t('several-by-turns')}</h3>
    <p>{t('link-far-note')}</p>
    {#if byLink}
      <Button icon="common/letter" label={t('several-by-link')} {tone} wide onclick={playByLink} />
    {:else}
      <FarGames {tone} />
    {/if}
  {/if}
  {#if !table}
    <h3>{t('several-at-home')}</h3>
    <Steps
      steps={[
        { icon: 'common/icon-computer', text: t(RELEASES ? 'several-get' : 'several-ask') },
        { icon: 'common/icon-qr', text: t('several-invite') },
        { icon: 'common/icon-save', text: t('several-bring') },
      ]}
    />
    {#if RELEASES}
      <Button icon="common/icon-computer" label={t('several-program')} wide onclick={() => visit(RELEASES)} />
    {/if}
  {/if}
</Dialog>
