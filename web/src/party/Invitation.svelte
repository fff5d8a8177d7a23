<!-- @component A QR code and a link that bring another device to a place on this server. -->
<script lang="ts">
  import { api, ask, baseAddress } from '$shared/api';
  import { inTime } from '$shared/in-time';
  import { inSecond, t } from '$shared/text';
  import { Choice, Sprite } from '$shared/ui';
  import { computer } from '../computer/computer.svelte';
  import Door from '../computer/Door.svelte';
  import LinkCard from './LinkCard.svelte';

  interface Props {
    /** With none, it leads to the start page. */
    code?: string;
    /** What the code is of. */
    screen?: 'room' | 'class';
    /** With a seat's secret the link hands that seat over, and the short code would not. */
    token?: string;
    /** False on a television, where nothing can be tapped. */
    hasControls?: boolean;
    /** The caller has a better place for the controls of an open door. */
    isDoorApart?: boolean;
  }

  let { code, screen = 'room', token, hasControls = true, isDoorApart = false }: Props = $props();

  let addresses = $state.raw<string[]>([]);
  let isClosed = $state(false);
  let picked = $state<string>();

  let isKnown = $state(false);

  // Each look at the computer brings its addresses anew, since she may be changing networks.
  // Without an answer, this page's own address is the best guess.
  $effect(() => {
    void computer.state;
    let isLatest = true;
    void ask(api.GET('/api/invitation', { signal: inTime() }))
      .then(
        (found) => isLatest && ({ addresses, loopback_only: isClosed } = found),
        () => undefined,
      )
      .then(() => (isKnown = true));
    return () => (isLatest = false);
  });
  void computer.look();

  const hasNoNetwork = $derived(!isClosed && addresses.length === 0 && computer.state !== null);
  const address = $derived(addresses.find((each) => each === picked) ?? addresses[0]);

  const base = $derived((address ?? baseAddress()).replace(/\/$/, ''));
  const link = $derived(code ? `${base}/#/${screen}/${code}${token ? `/${token}` : ''}` : `${base}/`);
  const short = (address: string) => address.replace(/^http:\/\/|\/$/g, '');
</script>

{#if hasNoNetwork || (isClosed && !computer.state)}
  <div class="closed caution" data-closed>
    <Sprite name="common/icon-warning" size="2em" />
    <p>{t(isClosed ? 'invite-loopback' : 'invite-no-network')}</p>
  </div>
{/if}
{#if isClosed && computer.state}<Door seen={computer.state} />{/if}
{#if isKnown && (code || !(isClosed || hasNoNetwork))}
  <LinkCard {link} hasCode={!isClosed && !hasNoNetwork} {hasControls}>
    {#if token}
      <p>{t('invite-move-seat')}</p>
    {:else if code}
      {const params = $derived({ address: short(base) })}
      {const second = $derived(inSecond('invite-type', params))}
      <div data-how>
        <p>{isClosed ? '' : t('invite-scan')} {t('invite-type', params)}</p>
        {#if second}
          <p class="second" lang={second.lang}>
            {isClosed ? '' : inSecond('invite-scan')?.text}
            {second.text}
          </p>
        {/if}
      </div>
      <strong data-code={code}>{code.slice(0, 4)}-{code.slice(4)}</strong>
    {:else}
      <p>{t('invite-scan')} {t('invite-start-page')}</p>
    {/if}
  </LinkCard>
{/if}
{#if hasControls && addresses.length > 1}
  <Choice
    label={t('invite-other-address')}
    tileWidth="11em"
    options={addresses.map((address) => ({ value: address, label: short(address) }))}
    bind:value={() => address, (other) => (picked = other)}
  />
{/if}
{#if !isClosed && hasControls && !isDoorApart && computer.state}<Door seen={computer.state} />{/if}

<style>
  p {
    font-size: 0.85em;
  }

  .second {
    color: var(--deep);
  }

  strong {
    font-size: var(--code-size, 1.9em);
    font-weight: 900;
    letter-spacing: 0.04em;
    white-space: nowrap;
  }

  .closed {
    display: flex;
    gap: var(--gap);
    padding: var(--gap);
  }
</style>
