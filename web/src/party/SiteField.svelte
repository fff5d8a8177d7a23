<!-- @component Where a grown-up names a site with Ulov, if this page has no public address of its own. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { TextField } from '$shared/ui';
  import { namedSite, ownAddress, publicAddress } from './address';

  /** `onchange` comes when links may lead somewhere else. */
  let { onchange }: { onchange: () => void } = $props();

  let typed = $state(namedSite.read() ?? '');

  function name(address: string): void {
    namedSite.write(publicAddress(address) ?? null);
    typed = address;
    onchange();
  }
</script>

{#if !ownAddress()}
  <TextField
    label={t('link-site')}
    note={t('link-site-note')}
    error={typed && !publicAddress(typed) ? t('link-site-wrong') : undefined}
    inputmode="url"
    maxlength={200}
    bind:value={() => typed, name}
  />
{/if}
