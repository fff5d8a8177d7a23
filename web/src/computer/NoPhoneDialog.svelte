<!-- @component Why no phone gets in: one cause at a time, the likeliest first, until one arrives. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { Button, Dialog, Steps } from '$shared/ui';

  let { seen, onclose }: { seen: Schema['Computer']; onclose: () => void } = $props();

  const ICONS = { wifi: 'wifi', firewall: 'lock', guest: 'people', vpn: 'globe', hotspot: 'phone' };
  const { has_vpn: hasVpn, guests: guestsBefore, system } = untrack(() => seen);
  const causes = hasVpn
    ? (['vpn', 'wifi', 'firewall', 'guest', 'hotspot'] as const)
    : (['wifi', 'firewall', 'guest', 'vpn', 'hotspot'] as const);

  let place = $state(0);
  const cause = $derived(causes[place]);
  const hasArrived = $derived(seen.guests > guestsBefore);
  const advice = $derived(t(`door-fix-${cause}`, { system, found: hasVpn ? 'yes' : 'no' }));
</script>

<Dialog title={t('door-help')} icon="common/icon-wifi-off" {onclose}>
  <div role="status" data-cause={hasArrived ? 'mended' : cause}>
    {#if hasArrived}
      <Steps steps={[{ icon: 'common/icon-check', text: t('door-mended') }]} />
    {:else}
      <h3>{place + 1}/{causes.length}. {t(`door-cause-${cause}`)}</h3>
      <Steps
        steps={[
          { icon: `common/icon-${ICONS[cause]}`, text: advice },
          { icon: 'common/icon-qr', text: t('door-try') },
        ]}
      />
    {/if}
  </div>
  {#snippet footer()}
    <Button
      icon="common/icon-qr"
      label={t('door-back')}
      tone={hasArrived ? 'sun' : 'cream'}
      onclick={onclose}
    />
    {#if !hasArrived}
      <Button
        icon="common/icon-next"
        label={t('door-next')}
        tone="sun"
        onclick={() => (place = (place + 1) % causes.length)}
      />
    {/if}
  {/snippet}
</Dialog>

<style>
  h3 {
    margin-bottom: var(--gap);
  }
</style>
