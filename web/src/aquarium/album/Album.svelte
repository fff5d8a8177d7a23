<!-- @component Every kind, with how rare it is beside how often she has met it, and every gift. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { api, ask, insist, problemOf } from '$shared/api';
  import { roving } from '$shared/input/roving';
  import type { Profile } from '$shared/profiles';
  import { loadAllTexts, t } from '$shared/text';
  import { Bubble, MuteButton, Screen, Trouble, Waiting } from '$shared/ui';
  import { lettersCaught } from '../catches';
  import { giftsEarned, IDEAS, ideasGot, RIVALS } from '../gifts/gifts';
  import { countsOf } from '../kinds';
  import Card from './Card.svelte';
  import { entriesOf, type Entry } from './entry';
  import Gifts from './Gifts.svelte';
  import KindDialog from './KindDialog.svelte';

  let { profile, onback }: { profile: Profile; onback: () => void } = $props();

  const counts = $derived(countsOf(lettersCaught(profile.id)));
  let opened = $state.raw<Entry | null>(null);
  let isAway = $state(false);
  let isWanted = true;
  onDestroy(() => (isWanted = false));

  const album = insist((signal) => ask(api.GET('/api/aquarium/album', { signal })), {
    isWanted: () => isWanted,
    onwait: () => (isAway = true),
  });
</script>

{#await Promise.all([album, album.then(() => ideasGot(profile.id)), loadAllTexts('voyage')])}
  <Waiting isReconnecting={isAway} />
{:then [{ pages }, ideas]}
  {const earned = $derived(giftsEarned(profile.id, ideas))}
  <Screen title={t('aquarium-album')} emblem="aquarium/album" {onback} width="56em" fromTop>
    {#snippet actions()}<MuteButton />{/snippet}
    <Bubble guide="aquarium/snail" id="aquarium-say-album" picture="aquarium/album" />
    {#each pages as page (page.family)}
      <section>
        <h2>{t(`aquarium-family-${page.family}`)}</h2>
        <ul {@attach roving}>
          {#each entriesOf(page, counts) as entry (entry.kind)}
            <li><Card {entry} onopen={() => (opened = entry)} /></li>
          {/each}
        </ul>
      </section>
    {/each}
    <p>{t('aquarium-never-due')}</p>
    {#each Object.entries({ rivals: RIVALS, ideas: IDEAS }) as [source, givers] (source)}
      <section>
        <h2>{t(`aquarium-gifts-${source}`)}</h2>
        <Gifts {givers} {earned} />
      </section>
    {/each}
  </Screen>
{:catch error}
  <Trouble problem={problemOf(error)} />
{/await}
{#if opened}<KindDialog entry={opened} {profile} onclose={() => (opened = null)} />{/if}

<style>
  h2,
  p {
    width: fit-content;
    margin: 0 auto var(--gap);
    padding: var(--gap-small) var(--gap-large);
    border-radius: var(--radius);
    background: var(--cream);
  }

  h2 {
    font-size: var(--text-large);
  }

  p {
    font-size: var(--text-small);
  }

  section :global(ul) {
    --card: clamp(150 * var(--px), 22vmin, 190px);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--card), 1fr));
    gap: var(--gap);
  }
</style>
