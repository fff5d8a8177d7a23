<!-- @component One homework: its stops, with the stars that she has earned for it. The next one is yellow. -->
<script lang="ts">
  import { isServed } from '$shared/api';
  import type { Profile } from '$shared/profiles';
  import ProfileButton from '$shared/profiles/ProfileButton.svelte';
  import { go } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import Pointer from '$shared/table/Pointer.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, fitted, MuteButton, Screen, Sprite } from '$shared/ui';
  import Readiness from '../offline/Readiness.svelte';
  import type { Stop } from '../voyage/requests';
  import { titleOf } from '../voyage/words';
  import type { Homework, Opened } from './links';
  import SendDialog from './SendDialog.svelte';
  import StopStars from './StopStars.svelte';
  import { starsOf, takeOn } from './work';

  let { homework, stops, profile }: { homework: Opened<Homework>; stops: Stop[]; profile: Profile } =
    $props();

  const POINT_AFTER_MS = 6000;

  let isSending = $state(false);

  const stars = $derived(starsOf(profile.id, homework));
  const next = $derived(stops.find(({ name }) => !(name in stars)));
  const isBegun = $derived(Object.keys(stars).length > 0);

  function open({ name }: Stop): void {
    play('tap');
    takeOn(profile.id, homework);
    go('homework', homework.envelope, name);
  }

  const keepInSight = (tile: HTMLElement) => tile.scrollIntoView({ block: 'nearest' });
</script>

<Screen title={t('homework-title')} onback={() => go()} width="40em">
  {#snippet actions()}<ProfileButton /><MuteButton />{/snippet}
  <Bubble
    guide="common/turtle-joy"
    picture={next?.picture ?? 'common/letter'}
    id={!next ? 'homework-done' : isBegun ? 'homework-on' : 'homework-begin'}
  />
  <ol class="centred-row" data-homework={homework.id}>
    {#each stops as stop (stop.name)}
      {const isFinished = $derived(stop.name in stars)}
      <li>
        <button
          type="button"
          class={['picture-tile springy', { next: stop === next, finished: isFinished }]}
          aria-current={stop === next ? 'step' : undefined}
          data-stop={stop.name}
          data-suggested={stop === next || undefined}
          onclick={() => open(stop)}
          {@attach stop === next && keepInSight}
        >
          <Sprite name={stop.picture} size="calc(var(--target) * 1.3)" />
          <span {@attach fitted}>{titleOf(stop)}</span>
          <StopStars count={stars[stop.name] ?? 0} most={stop.stars} />
          {#if isFinished}
            <span class="mark roundel">
              <Sprite name="common/icon-check" size="76%" label={t('common-done')} />
            </span>
          {:else if stop === next}
            <span class="mark roundel"><Sprite name="common/icon-play" size="60%" /></span>
          {/if}
        </button>
      </li>
    {/each}
  </ol>
  {#if !isServed() && !isBegun}<Readiness />{/if}
  {#snippet footer()}
    <Button
      icon="common/letter"
      label={t('homework-send')}
      size={next ? 'normal' : 'main'}
      suggested={!next}
      data-hand-in
      onclick={() => (isSending = true)}
    />
  {/snippet}
</Screen>
{#if next}<Pointer afterMs={POINT_AFTER_MS} />{/if}
{#if isSending}<SendDialog {homework} {profile} onclose={() => (isSending = false)} />{/if}

<style>
  ol {
    --star: calc(var(--target) * 0.42);
    align-items: stretch;
  }

  li {
    display: flex;
    width: max(8.2em, 31%);
    max-width: calc(50% - var(--gap) / 2);
  }

  button {
    --surface: var(--cream);
    --shade: var(--cream-shade);
    justify-content: space-between;
    gap: 4px;
    width: 100%;
    padding: var(--gap) 4px;
    border-radius: var(--radius);
    background: linear-gradient(to top, var(--shade) 4px, var(--surface) 0);
  }

  .next {
    --surface: var(--sun);
    --shade: var(--sun-shade);
  }

  .finished {
    --surface: var(--jelly-green-pale);
    --shade: var(--jelly-green);
  }

  .mark {
    --diameter: calc(var(--target) * 0.5);
    top: 4px;
    right: 4px;
  }
</style>
