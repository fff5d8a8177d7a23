<!-- @component A catch that has come home from a party, on its way into one child's aquarium. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { baseAddress } from '$shared/api';
  import { keeper } from '$shared/facts/keeper.svelte';
  import {
    addProfile,
    chooseProfile,
    MOST_PROFILES,
    profileName,
    profiles,
    type Profile,
  } from '$shared/profiles';
  import { noteCatches } from '$shared/profiles/aquarium';
  import Face from '$shared/profiles/Face.svelte';
  import { goneIds } from '$shared/profiles/identity';
  import ProfileChoice from '$shared/profiles/ProfileChoice.svelte';
  import { tagOf } from '$shared/profiles/seats';
  import { go, goInstead } from '$shared/route.svelte';
  import { savedRooms } from '$shared/saves';
  import { t } from '$shared/text';
  import { Bubble, Button, fitted, notify, Panel, Screen } from '$shared/ui';
  import CatchRow from '../aquarium/CatchRow.svelte';
  import { countsOf } from '../aquarium/kinds';
  import LinkCard from '../party/LinkCard.svelte';
  import { ownerOf, type Taken } from '../party/taking';

  const props: { taken: Taken; envelope: string } = $props();
  const { taken, envelope } = untrack(() => ({ ...props }));

  const owner = $derived(ownerOf(taken));
  let picked = $state.raw<Profile | 'child'>();
  const chosen = $derived(owner ?? picked ?? (profiles().length === 0 ? 'child' : undefined));

  /** A guest who joins the family here keeps the id that she played under, and so her games. */
  function begin(): Profile | undefined {
    const ids = savedRooms().flatMap((room) => Object.values(room.profiles));
    const id = ids.find((each) => tagOf(each) === taken.child && !goneIds().includes(each));
    return addProfile({ name: taken.name, colour: taken.colour }, id);
  }

  function accept(): void {
    const child = chosen === 'child' ? begin() : chosen;
    if (!child) return notify(t('profile-too-many', { most: MOST_PROFILES }), 'common/icon-warning');
    for (const [key, letters] of Object.entries(taken.games)) noteCatches(child.id, key, letters);
    chooseProfile(child.id);
    goInstead('aquarium');
  }
</script>

<Screen title={t('take-title')} emblem="common/aquarium" onback={() => go()} width="34em">
  <Bubble guide="common/seal-joy" picture="common/aquarium" id={chosen ? 'take-release' : 'take-whose'} />
  <Panel>
    <div class="picture-list">
      <Face profile={owner ?? taken} size="3em" />
      <h2 class="stack"><bdi {@attach fitted}>{profileName(owner ?? taken)}</bdi></h2>
    </div>
    <CatchRow counts={countsOf(Object.values(taken.games).join(''))} />
    {#if !owner && profiles().length > 0}
      <ProfileChoice
        label={t('profile-which')}
        among={profiles()}
        newcomers={['child']}
        value={typeof picked === 'object' ? picked.id : picked}
        onchange={(choice) => (picked = choice as Profile | 'child')}
      />
    {/if}
  </Panel>
  {#if keeper.isVisiting}
    <Panel>
      <LinkCard link="{baseAddress()}/#/open/{envelope}" hasCode={false}>
        <p class="small-print">{t('take-not-home')}</p>
      </LinkCard>
    </Panel>
  {/if}
  {#snippet footer()}
    <Button
      icon="common/aquarium"
      label={t(keeper.isVisiting ? 'take-keep-here' : 'take-accept')}
      size="main"
      suggested={!!chosen && !keeper.isVisiting}
      inactive={!chosen}
      onclick={accept}
    />
  {/snippet}
</Screen>
