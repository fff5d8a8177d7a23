<!-- @component The way home for each guest's catch: a QR code, a link, or one tap if she came from her own app. -->
<script lang="ts">
  import { api, ask, isServed } from '$shared/api';
  import { seal } from '$shared/envelope';
  import { keeper } from '$shared/facts/keeper.svelte';
  import { inTime } from '$shared/in-time';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import Face from '$shared/profiles/Face.svelte';
  import { tagOf } from '$shared/profiles/seats';
  import { go } from '$shared/route.svelte';
  import { nameOf } from '$shared/table';
  import { t } from '$shared/text';
  import { Bubble, Button, Choice, Dialog } from '$shared/ui';
  import CatchRow from '../aquarium/CatchRow.svelte';
  import { countsOf } from '../aquarium/kinds';
  import LinkCard from './LinkCard.svelte';
  import { CATCH_LINK, catchOf, seatsWithCatchToTake } from './taking';
  import { ownPage, visitor } from './visitor';

  let { sitting, only }: { sitting: LiveSitting; only?: number } = $props();

  const seats = $derived(seatsWithCatchToTake(sitting).filter((seat) => (only ?? seat) === seat));
  let shown = $state<number>();

  /** An address that her phone can open, if this page has one. */
  async function publicPage(): Promise<string | undefined> {
    const found =
      isServed() && (await ask(api.GET('/api/invitation', { signal: inTime() })).catch(() => null));
    const isPrivate = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
    return (found && found.addresses[0]) || (isPrivate ? undefined : ownPage());
  }

  async function pack(seat: number) {
    const [taken, page, came] = [await catchOf(sitting.snapshot, seat), await publicPage(), visitor.read()];
    const home = came && tagOf(came.id) === taken.child ? came.home : undefined;
    const envelope = seal(CATCH_LINK, taken);
    const prompt = home ? 'take-tap' : page ? 'take-scan' : 'take-copy';
    return { taken, envelope, home, prompt, link: `${home ?? page ?? 'ulov'}#/open/${envelope}` };
  }
</script>

{#if seats.length > 0}
  <Button
    icon="common/icon-qr"
    label={t('take-title')}
    tone="sea"
    data-take-home
    onclick={() => (shown = seats[0])}
  />
{/if}

{#if shown !== undefined}
  {const players = $derived(sitting.snapshot.players)}
  <Dialog title={t('take-title')} icon="common/aquarium" wide onclose={() => (shown = undefined)}>
    {#if seats.length > 1}
      <Choice
        label={t('profile-which')}
        hideLabel
        options={seats.map((value) => ({ value, label: nameOf(players[value]) }))}
        bind:value={shown}
      >
        {#snippet picture({ value })}<Face
            profile={players[value!]}
            size="calc(var(--target) * 0.7)"
          />{/snippet}
      </Choice>
    {/if}
    {#await pack(shown) then { taken, envelope, home, prompt, link }}
      <Bubble guide="common/seal-joy" picture="common/aquarium" id={prompt} />
      <CatchRow counts={countsOf(Object.values(taken.games).join(''))} />
      {#if home}
        <Button
          icon="common/icon-home"
          label={t('take-go')}
          tone="sun"
          size="main"
          wide
          onclick={() => location.assign(link)}
        />
      {/if}
      <LinkCard {link} hasCode={!home}><p class="small-print">{t('take-about')}</p></LinkCard>
      {#if !home && !keeper.isVisiting}
        <Button
          icon="common/icon-people"
          label={t('take-ours', { name: nameOf(players[shown]) })}
          onclick={() => go('open', envelope)}
        />
      {/if}
    {/await}
  </Dialog>
{/if}
