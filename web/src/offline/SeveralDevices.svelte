<!-- @component The offline app can invite nobody. Wherever a family would try to, this button shows the way. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Button, Dialog, Steps } from '$shared/ui';

  let { wide = false }: { wide?: boolean } = $props();

  let isOpen = $state(false);
</script>

<Button icon="common/icon-phone" label={t('several-title')} {wide} onclick={() => (isOpen = true)} />

<Dialog title={t('several-title')} icon="common/icon-phone" bind:open={isOpen}>
  <p>{t('several-here')}</p>
  <Steps
    steps={[
      { icon: 'common/icon-computer', text: t(RELEASES ? 'several-get' : 'several-ask') },
      { icon: 'common/icon-qr', text: t('several-invite') },
      { icon: 'common/icon-save', text: t('several-bring') },
    ]}
  />
  {#if RELEASES}
    <Button
      icon="common/icon-computer"
      label={t('several-program')}
      tone="sun"
      wide
      onclick={() => window.open(RELEASES, '_blank', 'noreferrer')}
    />
  {/if}
</Dialog>
