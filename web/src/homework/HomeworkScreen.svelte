<!--
@component `#/open/homework.…` asks whose it is. Then `#/homework/ENVELOPE` is her homework, and `…/STOP` one of
its stops. The envelope stays in the address, so a reload works in a browser that saves nothing.
-->
<script lang="ts">
  import { preload } from '$shared/art.svelte';
  import { currentProfile } from '$shared/profiles';
  import FacePicker from '$shared/profiles/FacePicker.svelte';
  import ProfileGate from '$shared/profiles/ProfileGate.svelte';
  import { addRebuses } from '$shared/rebus/rebus';
  import { go, goInstead, route } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Awaited, MuteButton, Screen, Trouble } from '$shared/ui';
  import AllHomework from './AllHomework.svelte';
  import { HOMEWORK_LINK, NEWER, openLink, type Homework, type Opened } from './links';
  import rebuses from './rebus.ftl?raw';
  import Sheet from './Sheet.svelte';
  import { homeworkStops } from './stops';
  import { takeOn } from './work';

  let { path }: { path: readonly string[] } = $props();

  const [given, place] = $derived(path);
  const homework = $derived(given ? openLink(HOMEWORK_LINK, given) : undefined);
  const ready = Promise.all([homeworkStops(), import('./Errand.svelte'), preload('signs')]);

  addRebuses(rebuses);

  function begin(hers: Opened<Homework>): void {
    takeOn(currentProfile()!.id, hers);
    goInstead('homework', hers.envelope);
  }
</script>

{#if !homework}
  <AllHomework />
{:else if 'code' in homework}
  <Trouble problem={homework} />
{:else if route()[0] === 'open'}
  <!-- Whoever played last is seldom the one for whom a grown-up has tapped the link. -->
  <Screen title={t('homework-title')} emblem="common/icon-school" onback={() => go()} width="34em">
    {#snippet actions()}<MuteButton />{/snippet}
    <FacePicker onpicked={() => begin(homework)} />
  </Screen>
{:else}
  <Awaited answer={ready}>
    {#snippet children([known, { default: Errand }])}
      {const stops = $derived(homework.stops.flatMap((name) => known.get(name) ?? []))}
      {#if stops.length < homework.stops.length}
        <Trouble problem={NEWER} />
      {:else}
        <ProfileGate>
          {#snippet children(profile)}
            {#each stops.filter(({ name }) => name === place) as stop (homework.id + stop.name)}
              <Errand {homework} {stop} {profile} />
            {:else}
              <Sheet {homework} {stops} {profile} />
            {/each}
          {/snippet}
        </ProfileGate>
      {/if}
    {/snippet}
  </Awaited>
{/if}
