<!-- @component A QR code and a link that bring another device to a place on this server. -->
<script lang="ts">
  import { api, ask, baseAddress } from '$shared/api';
  import { copyText } from '$shared/copy';
  import { t } from '$shared/text';
  import { Button, Choice, notify, Sprite } from '$shared/ui';
  import QrCode from './QrCode.svelte';

  interface Props {
    code: string;
    /** With a seat's token the link hands that seat over, and the short code would not. */
    token?: string;
    /** False on a television, where nothing can be tapped. */
    hasControls?: boolean;
  }

  let { code, token, hasControls = true }: Props = $props();

  let addresses = $state.raw<string[]>([]);
  let isClosed = $state(false);
  let picked = $state<string>();

  // Without an answer, this page's own address is the best guess.
  void ask(api.GET('/api/invitation')).then(
    (found) => ({ addresses, loopback_only: isClosed } = found),
    () => undefined,
  );

  const base = $derived((picked ?? addresses[0] ?? baseAddress()).replace(/\/$/, ''));
  const link = $derived(`${base}/#/room/${code}${token ? `/${token}` : ''}`);
  const short = (address: string) => address.replace(/^http:\/\/|\/$/g, '');

  async function copy(): Promise<void> {
    notify((await copyText(link)) ? t('invite-copied') : t('invite-not-copied'), {
      icon: 'common/icon-link',
    });
  }
</script>

{#if isClosed}
  <div class="closed" data-closed>
    <Sprite name="common/icon-warning" size="2em" />
    <p>
      {t('invite-loopback')} <code>ulov --lan</code>
      {t('invite-loopback-or')} <code>make play ARGS=--lan</code>
    </p>
  </div>
{/if}
<div class="invitation">
  {#if !isClosed}<QrCode text={link} />{/if}
  <div class="words">
    {#if token}
      <p>{t('invite-move-seat')}</p>
    {:else}
      <p>{isClosed ? '' : t('invite-scan')} {t('invite-type', { address: short(base) })}</p>
      <strong data-code={code}>{code.slice(0, 4)}-{code.slice(4)}</strong>
    {/if}
    {#if hasControls}
      <Button icon="common/icon-copy" label={t('invite-copy')} onclick={copy} />
      <small data-link>{link}</small>
    {/if}
  </div>
</div>
{#if hasControls && addresses.length > 1}
  <Choice
    label={t('invite-other-address')}
    tileWidth="11em"
    options={addresses.map((address) => ({ value: address, label: short(address) }))}
    bind:value={() => picked ?? addresses[0]!, (address) => (picked = address)}
  />
{/if}

<style>
  .invitation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--gap) var(--gap-large);
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: 1 1 10em;
    justify-items: center;
    gap: var(--gap-small);
    text-align: center;
  }

  p {
    font-size: 0.85em;
  }

  strong {
    font-size: 1.9em;
    font-weight: 900;
    letter-spacing: 0.04em;
    white-space: nowrap;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.7em;
    word-break: break-all;
    user-select: all;
  }

  .closed {
    display: flex;
    gap: var(--gap);
    padding: var(--gap);
    border-radius: var(--radius-small);
    background: var(--jelly-orange-pale);
  }

  code {
    padding: 0 0.3em;
    border-radius: 0.3em;
    background: var(--white);
  }
</style>
