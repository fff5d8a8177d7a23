<!-- @component The children of this device. A tap on her face makes the start page hers. -->
<script lang="ts">
  import { chooseProfile, currentProfile, profileName, profiles, type Profile } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import { fitted, Sprite } from '$shared/ui';

  /** `places` is the most buttons that it may have. */
  let { places, onpick }: { places: number; onpick: (isNew: boolean) => void } = $props();

  const current = $derived(currentProfile());
  const isCrowd = $derived(profiles().length > places);
  /** Faces keep their places. In a crowd, the last face is of whoever was chosen from the rest. */
  const shown = $derived.by(() => {
    const first = profiles().slice(0, isCrowd ? places - 1 : places);
    return current && !first.includes(current) ? [...first.slice(0, -1), current] : first;
  });

  function choose({ id }: Profile): void {
    play('join');
    chooseProfile(id);
  }

  function pick(): void {
    play('tap');
    onpick(!isCrowd);
  }
</script>

<ul class="framed" aria-label={t('profile-title')}>
  {#each shown as profile (profile.id)}
    <li>
      <button
        type="button"
        class="centred-column"
        data-profile={profile.id}
        aria-label={profileName(profile)}
        aria-pressed={profile === current}
        onclick={() => choose(profile)}
      >
        <Face {profile} size="var(--face)" />
        <bdi {@attach fitted}>{profileName(profile).split(' ')[0]}</bdi>
      </button>
    </li>
  {/each}
  {#if shown.length === 0}
    <li>
      <button type="button" class="centred-column" data-new-face onclick={pick}>
        <span class="some">
          {#each ['teal', 'red', 'violet'] as const as colour (colour)}<Face
              profile={{ colour }}
              size="var(--face)"
            />{/each}
        </span>
        <span {@attach fitted}>{t('profile-title')}</span>
      </button>
    </li>
  {:else if shown.length < places}
    <li class="last">
      <button type="button" class="more centred-column" data-new-face onclick={pick}>
        <Sprite
          name="common/icon-{isCrowd ? 'people' : 'plus'}"
          size="calc(var(--face) * 0.7)"
          label={isCrowd ? t('profile-title') : t('profile-new')}
        />
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    --face: clamp(38 * var(--px), 7vmin, 54px);
    display: flex;
    flex: 1 1 auto;
    gap: 2px;
    min-width: 0;
    padding: 3px 3px 6px;
    background: linear-gradient(to top, var(--cream-shade) 3px, var(--cream) 0);
    font-size: calc(var(--text-small) * 0.88);
    line-height: 1.1;
  }

  li {
    display: flex;
    flex: 1 1 auto;
    min-width: 0;
  }

  button {
    justify-content: center;
    width: 100%;
    min-width: var(--target-min);
    min-height: var(--target-min);
    padding: 1px 4px;
    border: 2px solid transparent;
    border-radius: calc(var(--radius-small) - 4px);
  }

  button[aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--shallows);
  }

  .more {
    border: 2px dashed var(--wood);
  }

  .last {
    flex-shrink: 0;
  }

  .some {
    display: flex;
  }

  @media (max-width: 300px) {
    ul {
      flex-wrap: wrap;
    }

    li {
      flex-basis: 40%;
    }
  }

  /* A long name must not push the title aside. */
  @media (min-width: 760px) {
    li {
      flex: none;
    }

    li:not(:only-child) {
      max-width: clamp(5.2em, 10vw, 7.4em);
    }
  }
</style>
