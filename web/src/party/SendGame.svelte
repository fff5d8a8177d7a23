<!-- @component The buttons that send a game by link: a cheer to go along, the link itself, and its other ways. -->
<script lang="ts">
  import { api, ask, inRoom, insist, type Cheer } from '$shared/api';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { go } from '$shared/route.svelte';
  import { nameOf } from '$shared/table';
  import { t } from '$shared/text';
  import { Button, RoundButton } from '$shared/ui';
  import CheerDialog from './CheerDialog.svelte';
  import SendLink from './SendLink.svelte';

  let { sitting }: { sitting: LiveSitting } = $props();

  const { code, rev, awaited, players } = $derived(sitting.snapshot);
  let cheer = $state<Cheer>();
  let isCheering = $state(false);

  const envelope = $derived.by(async () => {
    void rev;
    const { params, headers } = inRoom(code, [...sitting.seats.tokens.values()][0]);
    const asking = { params: { ...params, query: { cheer } }, headers };
    return (await insist((signal) => ask(api.GET('/api/rooms/{code}/link', { ...asking, signal })))).envelope;
  });

  // This asks for it at once. A fault is told when she taps.
  $effect(() => void envelope.catch(() => {}));
</script>

<RoundButton
  icon={cheer ? `common/cheer-${cheer}` : 'common/icon-cheer'}
  label={cheer ? t(`cheer-${cheer}`) : t('cheers-title')}
  onclick={() => (isCheering = true)}
/>
<SendLink
  {envelope}
  label={t(sitting.isSendingDue ? 'link-send' : 'link-send-again')}
  isMain={sitting.isSendingDue}
  onsent={() => sitting.noteSent()}
>
  {#snippet children(sealed)}
    {#if awaited !== null}
      <Button
        icon="common/icon-person"
        label={t('link-plays-here', { name: nameOf(players[awaited]) })}
        onclick={() => go('open', sealed, String(awaited))}
      />
    {/if}
  {/snippet}
</SendLink>

{#if isCheering}<CheerDialog
    oncheer={(chosen) => (cheer = chosen)}
    onclose={() => (isCheering = false)}
  />{/if}
