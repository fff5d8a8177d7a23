<!-- @component Leads from a Safari tab to the home screen, whose app has storage of its own, with everything in hand. -->
<script lang="ts">
  import { copyText } from '$shared/copy';
  import { t } from '$shared/text';
  import { Button, Dialog, notify, Steps } from '$shared/ui';
  import { familyText, saveFamily } from './saving';

  let { onclose }: { onclose: () => void } = $props();

  const ICONS = { copy: 'copy', add: 'phone', paste: 'open' };

  /** Safari copies only inside a tap, so the text must be ready before it. */
  let text = $state<string>();
  let isCopied = $state(false);

  void familyText().then((family) => (text = family.text));

  async function copy(): Promise<void> {
    isCopied = !!text && (await copyText(text));
    notify(t(isCopied ? 'family-copied' : 'family-not-copied'), 'common/icon-copy');
  }
</script>

<Dialog title={t('road-install')} icon="common/icon-phone" {onclose}>
  <Steps
    steps={Object.entries(ICONS).map(([step, icon]) => ({
      icon: `common/icon-${icon}`,
      text: t(`family-step-${step}`),
    }))}
  />
  {#snippet footer()}
    <Button icon="common/icon-save" label={t('pause-save')} onclick={() => saveFamily()} />
    <Button
      icon="common/icon-{isCopied ? 'check' : text ? 'copy' : 'clock'}"
      label={t('family-copy')}
      tone="sun"
      inactive={!text}
      onclick={copy}
    />
  {/snippet}
</Dialog>
