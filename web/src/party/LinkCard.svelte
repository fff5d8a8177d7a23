<!-- @component A link for another device: its QR code, some words about it, and a button that copies it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { copyText } from '$shared/copy';
  import { t } from '$shared/text';
  import { Button, notify, scrollable } from '$shared/ui';
  import QrCode from './QrCode.svelte';

  interface Props {
    link: string;
    hasCode?: boolean;
    /** False on a television, where nothing can be tapped. */
    hasControls?: boolean;
    oncopied?: () => void;
    children: Snippet;
  }

  let { link, hasCode = true, hasControls = true, oncopied, children }: Props = $props();

  /** A QR code holds no more. */
  const LONGEST_CODE = 2900;

  async function copy(): Promise<void> {
    const isCopied = await copyText(link);
    notify(isCopied ? t('invite-copied') : t('invite-not-copied'), 'common/icon-link');
    if (isCopied) oncopied?.();
  }
</script>

<div class="invitation centred-row">
  {#if hasCode && link.length <= LONGEST_CODE}<QrCode text={link} />{/if}
  <div class="words stack">
    {@render children()}
    {#if hasControls}
      <Button icon="common/icon-copy" label={t('invite-copy')} onclick={copy} />
      <small data-link {@attach scrollable}>{link}</small>
    {/if}
  </div>
</div>

<style>
  .invitation {
    gap: var(--gap) var(--gap-large);
  }

  .words {
    flex: 1 1 10em;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    justify-items: center;
    gap: var(--gap-small);
    text-align: center;
  }

  small {
    max-width: 100%;
    overflow-x: auto;
    color: var(--ink-soft);
    font-size: 0.7em;
    white-space: nowrap;
    user-select: all;
  }
</style>
