<!-- @component One button that sends an envelope as a link, and a smaller one for the other ways. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { problemOf } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { errorText, t } from '$shared/text';
  import { Button, Dialog, RoundButton } from '$shared/ui';
  import { linkWith } from './address';
  import LinkCard from './LinkCard.svelte';
  import { LONGEST_LINK, saveLink, sendLink } from './sending';
  import SiteField from './SiteField.svelte';

  interface Props {
    /** Ask for it before the tap, as a share sheet opens only straight after one. */
    envelope: Promise<string>;
    label: string;
    isMain?: boolean;
    onsent?: () => void;
    /** More for the dialog of other ways. */
    children?: Snippet<[envelope: string]>;
  }

  let { envelope, label, isMain = true, onsent, children }: Props = $props();

  let isChoosing = $state(false);
  let namings = $state(0);

  async function send(): Promise<void> {
    const sending = await sendLink(linkWith(await envelope));
    if (sending === 'sent') onsent?.();
    isChoosing = sending === 'impossible';
  }

  function save(link: string): void {
    saveLink(link);
    onsent?.();
  }
</script>

<Button
  icon="common/letter"
  {label}
  size={isMain ? 'main' : 'normal'}
  tone={isMain ? 'sun' : 'cream'}
  suggested={isMain}
  data-send
  onclick={() => attempt(send)}
/>
<RoundButton icon="common/icon-qr" label={t('link-ways')} onclick={() => (isChoosing = true)} />

{#if isChoosing}
  <Dialog title={t('link-ways')} icon="common/letter" wide onclose={() => (isChoosing = false)}>
    {#await envelope then sealed}
      {const link = $derived((void namings, linkWith(sealed)))}
      <div class="card">
        <LinkCard {link} hasCode={link.length < LONGEST_LINK} oncopied={onsent}>
          <p>{t('link-ways-about')}</p>
        </LinkCard>
      </div>
      <SiteField onchange={() => namings++} />
      <div class="centred-row">
        <Button icon="common/icon-save" label={t('link-as-file')} onclick={() => save(link)} />
        {@render children?.(sealed)}
      </div>
    {:catch error}
      <p class="alarm">{errorText(problemOf(error))}</p>
    {/await}
  </Dialog>
{/if}

<style>
  /* A whole game makes a fine code, which a camera reads only if it is large. */
  .card {
    --qr: min(100%, 62vh, 420px);
  }
</style>
