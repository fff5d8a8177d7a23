<!-- @component Over the foot of the table, while it is the turn of somebody far away. -->
<script lang="ts">
  import { envelopeIn } from '$shared/envelope';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { go, route } from '$shared/route.svelte';
  import { nameOf } from '$shared/table';
  import { t } from '$shared/text';
  import { Bubble, Button, notify } from '$shared/ui';
  import { faceOf } from '../games';
  import { learnSite, namedSite, ownAddress } from '../party/address';
  import SendGame from '../party/SendGame.svelte';

  let { sitting, seat }: { sitting: LiveSitting; seat: number } = $props();

  const { game, players } = $derived(sitting.snapshot);
  const { isSent, isSendingDue } = $derived(sitting);
  const id = $derived(isSendingDue ? 'link-send-prompt' : 'link-sent-prompt');

  /** Links do not reach an installed app on an iPad. If the clipboard gives none, the next screen has a field. */
  async function paste(): Promise<void> {
    const text = (await navigator.clipboard?.readText?.().catch(() => '')) ?? '';
    const envelope = envelopeIn(text) ?? '';
    learnSite(text);
    // The link that opened this table would lead nowhere.
    if (envelope && envelope === envelopeIn(route()[1] ?? ''))
      notify(t('link-no-answer'), 'common/icon-copy');
    else go('open', envelope);
  }
</script>

<section class="cream-card stack" data-awaiting={seat} data-says={id} aria-label={t('link-title')}>
  <Bubble
    guide="{faceOf(game).guide}-joy"
    picture="common/letter"
    {id}
    params={{ name: nameOf(players[seat]) }}
  />
  <div class="centred-row">
    <SendGame {sitting} />
    {#if isSent}<Button icon="common/icon-copy" label={t('link-paste')} tone="sea" onclick={paste} />{/if}
  </div>
  {#if !isSent && !ownAddress() && !namedSite.read()}<p class="soft-note">{t('link-private')}</p>{/if}
</section>

<style>
  section {
    --from: translateY(100%);
    position: absolute;
    right: var(--gap-small);
    bottom: calc(var(--gap-small) + var(--safe-bottom));
    left: var(--gap-small);
    z-index: 5;
    gap: var(--gap-small);
    max-width: 34em;
    margin: auto;
    padding: var(--gap-small) var(--gap-small) var(--gap);
    animation: move-from var(--time-slow) var(--bounce);
  }

  div {
    gap: var(--gap-small);
    font-size: var(--text-small);
  }

  p {
    text-align: center;
  }
</style>
