<!-- @component On the home computer: the devices that wait to be the family's, and those that are. -->
<script lang="ts">
  import { api, ask, type Schema } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { t } from '$shared/text';
  import { Button, Count, Sprite } from '$shared/ui';

  let { isWaitingOnly = false }: { isWaitingOnly?: boolean } = $props();

  const LOOK_EVERY_MS = 1500;

  let devices = $state.raw<Schema['Device'][]>([]);
  const waiting = $derived(devices.filter(({ number }) => number));
  const members = $derived(isWaitingOnly ? [] : devices.filter(({ number }) => !number));

  const look = async () => (devices = await ask(api.GET('/api/family/devices')).catch(() => devices));

  const about = (key: string) => ({ params: { path: { key } } });

  async function letIn(key: string): Promise<void> {
    await attempt(() => ask(api.PUT('/api/family/devices/{key}', about(key))));
    await look();
  }

  async function forgetAll(): Promise<void> {
    await attempt(() =>
      Promise.all(members.map(({ key }) => ask(api.DELETE('/api/family/devices/{key}', about(key))))),
    );
    await look();
  }

  $effect(() => {
    void look();
    const looking = setInterval(() => document.hidden || look(), LOOK_EVERY_MS);
    return () => clearInterval(looking);
  });
</script>

{#if waiting.length + members.length > 0}
  <ul class="stack">
    {#if waiting.length > 0}<li class="small-print">{t('devices-about')}</li>{/if}
    {#each waiting as { key, kind, number } (key)}
      <li class="centred-row" data-device={number}>
        <p class="with-icon rest-of-row">
          <Sprite name="common/icon-{kind === 'computer' ? kind : 'phone'}" size="1.8em" />
          {t(`devices-${kind}`)}
          <Count value={number!} />
        </p>
        <Button icon="common/icon-home" label={t('devices-ours')} tone="sea" onclick={() => letIn(key)} />
      </li>
    {/each}
    {#if members.length > 0}
      <li class="centred-row" data-devices={members.length}>
        <p class="rest-of-row">{t('devices-kept', { count: members.length })}</p>
        <Button icon="common/icon-lock" label={t('devices-forget')} onclick={forgetAll} />
      </li>
    {/if}
  </ul>
{/if}

<style>
  ul {
    --target: calc(52 * var(--px));
    gap: var(--gap-small);
    font-size: var(--text-small);
  }

  li {
    gap: var(--gap-small);
  }

  p {
    flex-basis: 8em;
  }
</style>
