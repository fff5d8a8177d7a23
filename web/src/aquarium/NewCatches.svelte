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
  /** A gift leads to her aquarium too, so she needs no second way there. */
  const children = $derived(
    arrivalsFrom(sitting.snapshot, sitting.seats.tokens.keys()).filter(
      ({ profile }) => !gifts.some((gift) => gift.profile.id === profile.id),
    ),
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

  function visit({ profile }: { profile: Profile }): void {
    chooseProfile(profile.id);
    go('aquarium', 'after', sitting.code);
  }
</script>

{#each gifts as gift (gift.profile.id)}
  <Button
    icon="aquarium/gift-{gift.giver}"
    label={t('rivals-gift-waits', { name: t(`bot-name-${gift.giver}`) })}
    tone="sea"
    data-gift={gift.giver}
    onclick={() => visit(gift)}
  />
{/each}

{#if children.length > 0}
  <span class="compact">
    <Button
      tone="sea"
      aria-label={news(children)}
      title={news(children)}
      data-new-catches
      onclick={() => (children.length > 1 ? (isChoosing = true) : visit(children[0]))}
    >
      <span class="row">
        {#each peeking as kind (kind)}<Arrival {kind} isFirst={firsts.includes(kind)} />{/each}
        <Sprite name="common/aquarium" size="calc(var(--target) * 0.62)" />
      </span>
    </Button>
  </span>
{/if}

{#if isChoosing}
  <Dialog title={t('ending-whose')} icon="common/aquarium" onclose={() => (isChoosing = false)}>
    {#each children as child, at (at)}
      <Button wide tone="sea" onclick={() => visit(child)}>
        <span class="visually-hidden">{profileName(child.profile)}. {news([child])}</span>
        <span class="row all" aria-hidden="true">
          <Face profile={child.profile} size="var(--target)" />
          <CatchRow counts={child.counts} firsts={child.firsts} />
        </span>
      </Button>
    {/each}
  </Dialog>
{/if}

<style>
  .compact :global(button) {
    padding: 0 calc(var(--target) * 0.2);
  }

  .compact,
  .row {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  .all {
    gap: var(--gap-small);
  }

  @media (max-width: 600px) {
    .compact :global(.arrival ~ .arrival) {
      display: none;
    }
  }
</style>
