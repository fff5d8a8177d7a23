<!-- @component The offline app can invite nobody, so this tells a family how to get a table that can. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Button, Dialog, Steps } from '$shared/ui';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('several-title')} icon="common/icon-phone" {onclose}>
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
