<!-- @component Her aquarium on its cabinet, with the snail's words and the buttons. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { profileName, type Profile } from '$shared/profiles';
  import { GREETED, SCENERY } from '$shared/profiles/aquarium';
  import ProfileButton from '$shared/profiles/ProfileButton.svelte';
  import { GIFTS } from '$shared/profiles/rivals';
  import { play } from '$shared/sound';
  import type { Prompt } from '$shared/table';
  import { t } from '$shared/text';
  import { Bubble, catchFocus, fitted, MuteButton, RoundButton, Sprite } from '$shared/ui';
  import { lettersCaught } from '../catches';
  import { giftsEarned, giftsLetIn, ideasGot, pieceFrom } from '../gifts/gifts';
  import Parcel from '../gifts/Parcel.svelte';
  import { countsOf, LETTERS, type Dweller } from '../kinds';
  import { Arranging } from '../scenery/arranging.svelte';
  import { piecesWith } from '../scenery/pieces';
  import Tank from './Tank.svelte';

  interface Props {
    profile: Profile;
    onback: () => void;
    onalbum: () => void;
  }

  let { profile, onback, onalbum }: Props = $props();

  const id = untrack(() => profile.id);
  let tank: Tank;
  let arrangeButton = $state<HTMLButtonElement>();
  let remark = $state.raw<Prompt | null>(null);

  // By way of a text, so that moving the scenery does not set everybody afloat anew.
  const letters = $derived(lettersCaught(id));
  const counts = $derived(countsOf(letters));
  const newcomers = untrack(() => [...counts.keys()].filter((kind) => !GREETED.get(id, LETTERS[kind])));
  const scenery = $derived(SCENERY.of(id));
  const arranging = new Arranging(
    () => scenery,
    (piece, spot) => SCENERY.note(id, piece, spot),
  );

  let ideas = $state.raw<string[]>([]);
  const gifts = $derived(giftsLetIn(id));
  const parcel = $derived(giftsEarned(id, ideas).filter((giver) => !gifts.includes(giver)));

  onMount(() => {
    void ideasGot(id).then((got) => (ideas = got));
    if (newcomers.length > 0) play('bigFish');
    for (const kind of newcomers) GREETED.note(id, LETTERS[kind], 1, 1);
  });

  const about = (id: string, kind: Dweller): Prompt => ({
    id,
    params: { kind: t(`aquarium-kind-${kind}`), count: kind === 'snail' ? 1 : counts.get(kind) },
    picture: `aquarium/${kind}`,
  });

  const prompt = $derived.by((): Prompt => {
    if (arranging.chosen) return { id: 'aquarium-say-put', picture: `aquarium/${arranging.chosen}` };
    if (arranging.isOn) return { id: 'aquarium-say-choose', picture: 'aquarium/castle' };
    if (parcel.length > 0) return { id: 'aquarium-say-parcel', picture: `aquarium/${pieceFrom(parcel[0])}` };
    if (remark) return remark;
    if (counts.size === 0) return { id: 'aquarium-say-empty', picture: 'common/aquarium' };
    if (newcomers.length > 0) return about('aquarium-say-new', newcomers.at(-1)!);
    return { id: 'aquarium-say-touch', picture: `aquarium/${[...counts.keys()][0]}` };
  });

  function touch(kind: Dweller): void {
    remark = about(kind === 'snail' ? 'aquarium-say-snail' : 'aquarium-say-kind', kind);
  }

  async function letIn(): Promise<void> {
    const pieces = parcel.map(pieceFrom);
    for (const giver of parcel) GIFTS.note(id, giver, 1, 1);
    play('bigFish');
    const params = { gift: t(`aquarium-piece-${pieces[0]}`) };
    remark = { id: 'aquarium-say-gift', params, picture: `aquarium/${pieces[0]}` };
    await tick();
    for (const piece of pieces) tank.welcome(piece);
  }

  function feed(): void {
    tank.feed();
    remark = { id: 'aquarium-say-fed', picture: 'aquarium/food' };
  }

  function finish(): void {
    arranging.end();
    arrangeButton?.focus();
  }

  const title = $derived(t('aquarium-title'));
</script>

<svelte:head><title>{title}</title></svelte:head>
<svelte:window onkeydown={({ key }) => key === 'Escape' && arranging.isOn && finish()} />

<main class="full-screen" data-aquarium>
  <header>
    <RoundButton icon="common/icon-back" label={t('common-back')} onclick={onback} />
    <h1 class="with-icon rest-of-row" tabindex="-1" {@attach catchFocus}>
      <span class="visually-hidden">{title}:</span>
      <Sprite name="common/aquarium" size="calc(var(--target) * 0.8)" />
      <bdi {@attach fitted}>{profileName(profile)}</bdi>
    </h1>
    <ProfileButton />
    <MuteButton />
  </header>
  <div class="tank">
    <Tank {counts} {newcomers} pieces={piecesWith(gifts)} {arranging} ontouch={touch} bind:this={tank} />
    {#if parcel.length > 0 && !arranging.isOn}<Parcel givers={parcel} onburst={letIn} />{/if}
  </div>
  <footer>
    <div class="guide stack rest-of-row" data-says={prompt.id}>
      <Bubble guide="aquarium/snail" {...prompt} />
    </div>
    {#if arranging.isOn}
      {#each [-1, 1] as way (way)}
        <RoundButton
          icon="common/icon-back"
          class={{ mirrored: way > 0 }}
          label={t(way > 0 ? 'aquarium-move-right' : 'aquarium-move-left')}
          inactive={!arranging.chosen}
          sound={null}
          data-repeats
          onclick={() => arranging.step(way, 0)}
        />
      {/each}
    {:else}
      <RoundButton label={t('aquarium-album')} onclick={onalbum}>
        <Sprite name="aquarium/album" size="74%" />
      </RoundButton>
    {/if}
    <RoundButton
      label={t(arranging.isOn ? 'aquarium-arranged' : 'aquarium-arrange')}
      bind:element={arrangeButton}
      tone={arranging.isOn ? 'sun' : 'cream'}
      onclick={() => (arranging.isOn ? finish() : (arranging.isOn = true))}
    >
      <Sprite name={arranging.isOn ? 'common/icon-check' : 'aquarium/arrange'} size="70%" />
    </RoundButton>
    {#if !arranging.isOn}
      <RoundButton
        label={t('aquarium-feed')}
        tone={counts.size > 0 && parcel.length === 0 ? 'sun' : 'cream'}
        sound={null}
        data-repeats
        onclick={feed}
      >
        <Sprite name="aquarium/food" size="78%" />
      </RoundButton>
    {/if}
  </footer>
</main>

<style>
  main {
    overflow: hidden;
    background: var(--sky);
  }

  header,
  footer {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--gap-small) var(--gap);
    padding: 4px calc(var(--gap) + var(--safe-right)) 4px calc(var(--gap) + var(--safe-left));
  }

  header {
    padding-top: calc(var(--safe-top) + 4px);
  }

  h1 {
    justify-content: center;
    gap: 0.35em;
    font-size: var(--text-title);
  }

  .tank {
    position: relative;
    flex: 1;
    min-height: 0;
    contain: size layout;
  }

  /* Sharing a layer with the food's shaker, it would span the water, and be drawn over it in every frame. */
  footer {
    z-index: 1;
    will-change: transform;
    justify-content: center;
    padding-bottom: calc(var(--safe-bottom) + 6px);
    border-top: var(--outline);
    background: linear-gradient(var(--wood-light) 5px, var(--wood) 0);
  }

  /* However long its sentence, the water above it keeps its size. */
  .guide {
    align-content: end;
    height: calc(var(--target) * 1.15 + 8px);
    contain: size layout;
  }

  footer :global(.mirrored img) {
    transform: scaleX(-1);
  }

  @media (orientation: portrait) {
    footer {
      flex-wrap: wrap;
      gap: var(--gap) var(--gap-large);
    }

    .guide {
      flex-basis: 100%;
    }

    footer > :global(button) {
      --target: calc(var(--target-main) * 0.85);
    }
  }
</style>
