<!-- @component At a game's end: what has come to the aquarium of each child at this device, and the way there. -->
<script lang="ts">
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { sum } from '$shared/numbers';
  import { chooseProfile, profileName, type Profile } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import { GIFTS } from '$shared/profiles/rivals';
  import { childAt } from '$shared/profiles/seats';
  import { go } from '$shared/route.svelte';
  import { t, yesOrNo } from '$shared/text';
  import { Button, Dialog, Sprite } from '$shared/ui';
  import Arrival from './Arrival.svelte';
  import { arrivalsFrom, type Arrivals } from './catches';
  import CatchRow from './CatchRow.svelte';

  let { sitting }: { sitting: LiveSitting } = $props();

  const MOST_PEEKING = 3;

  const gifts = $derived(
    sitting.snapshot.results.flatMap(({ seat, beaten }) => {
      const profile = sitting.isHere(seat) ? childAt(sitting.snapshot, seat) : undefined;
      const giver = profile && beaten.findLast((rival) => !GIFTS.of(profile.id).has(rival));
      return giver ? { profile, giver } : [];
    }),
  );
  const children = $derived(arrivalsFrom(sitting.snapshot, sitting.seats.tokens.keys()));
  /** A child may win a gift and catch nothing. */
  const visitors = $derived(
    [...children, ...gifts]
      .map(({ profile }) => profile)
      .filter(({ id }, at, all) => all.findIndex((each) => each.id === id) === at),
  );
  const firsts = $derived(children.flatMap((child) => child.firsts).reverse());
  const peeking = $derived(
    [...new Set([...firsts, ...children.flatMap(({ counts }) => [...counts.keys()])])].slice(0, MOST_PEEKING),
  );
  let isChoosing = $state(false);

  function news(of: Arrivals[]): string {
    const count = sum(of.flatMap(({ counts }) => [...counts.values()]));
    return t('ending-arrivals', { count, new: yesOrNo(of.some((child) => child.firsts.length > 0)) });
  }

  const giftNews = (giver: string) => t('rivals-gift-waits', { name: t(`bot-name-${giver}`) });

  function visit(profile: Profile): void {
    chooseProfile(profile.id);
    go('aquarium', 'after', sitting.code);
  }

  function enter(): void {
    if (visitors.length > 1) isChoosing = true;
    else visit(visitors[0]);
  }
</script>

{#if gifts.length > 0}
  {const { giver } = $derived(gifts[0])}
  <Button icon="aquarium/gift-{giver}" label={giftNews(giver)} tone="sea" data-gift={giver} onclick={enter} />
{:else if children.length > 0}
  <Button tone="sea" aria-label={news(children)} title={news(children)} data-new-catches onclick={enter}>
    <span class="row peeking">
      {#each peeking as kind (kind)}<Arrival {kind} isFirst={firsts.includes(kind)} />{/each}
      <Sprite name="common/aquarium" size="calc(var(--target) * 0.62)" />
    </span>
  </Button>
{/if}

{#if isChoosing}
  <Dialog title={t('ending-whose')} icon="common/aquarium" onclose={() => (isChoosing = false)}>
    {#each visitors as profile (profile.id)}
      {const [caught, gift] = $derived([
        children.find((each) => each.profile.id === profile.id),
        gifts.find((each) => each.profile.id === profile.id),
      ])}
      <Button wide tone="sea" onclick={() => visit(profile)}>
        <span class="visually-hidden">
          {profileName(profile)}. {caught && news([caught])}
          {gift && giftNews(gift.giver)}
        </span>
        <span class="row all" aria-hidden="true">
          <Face {profile} size="var(--target)" />
          {#if gift}<Sprite name="aquarium/gift-{gift.giver}" size="var(--target)" />{/if}
          {#if caught}<CatchRow counts={caught.counts} firsts={caught.firsts} />{/if}
        </span>
      </Button>
    {/each}
  </Dialog>
{/if}

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  .peeking {
    margin-block: calc(-1 * var(--gap-small));
    padding-inline: calc(var(--target) * 0.1);
  }

  .all {
    gap: var(--gap-small);
  }

  @media (max-width: 600px) {
    .peeking :global(.arrival ~ .arrival) {
      display: none;
    }
  }

  @media (max-width: 300px) {
    .peeking :global(.arrival) {
      display: none;
    }
  }
</style>
