<!--
  @component A game's link, from its opening to its table. The link stays in the address, so a browser that saves
  nothing still has the game after a reload, and can hand it to another browser.
-->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { problemOf, type Problem } from '$shared/api';
  import { preload } from '$shared/art.svelte';
  import { leaveNews } from '$shared/live/news';
  import { profiles } from '$shared/profiles';
  import ProfileChoice from '$shared/profiles/ProfileChoice.svelte';
  import { tagOf } from '$shared/profiles/seats';
  import { nameOf } from '$shared/table';
  import { t } from '$shared/text';
  import { Backdrop, Bubble, Button } from '$shared/ui';
  import { faceOf } from '../games';
  import EngineProgress from '../offline/EngineProgress.svelte';
  import { waking } from '../offline/waking.svelte';
  import Room from '../room/Room.svelte';
  import { arrive, roomOf, type Wish } from './arriving';
  import { idOf, playerAt, type Head } from './link';
  import Outdated from './Outdated.svelte';
  import Refused from './Refused.svelte';
  import { sketchedIn } from './sketch';
  import SketchedTable from './SketchedTable.svelte';

  const props: { envelope: string; head: Head; seat?: number } = $props();
  const { envelope, head, seat } = untrack(() => ({ ...props }));
  const [game, addressee] = [idOf(head), playerAt(head, head.to)];

  /** Only with the game's first link, and only where there are children to choose from. */
  const strangers = profiles().filter(({ id }) => !head.children.includes(tagOf(id)));
  const earlier = roomOf(game);
  const isStranger = !addressee.child && !earlier && strangers.length > 0;
  /** As this device's own link is, or one for a third player. */
  const isForAnother = seat === undefined && !!earlier?.played.length && !earlier.played.includes(head.to);
  /** A reload, or the way back from the review. She has opened no old link, but returns to her table. */
  const isReturn = history.state?.opened === envelope;
  const isInvitation = !isForAnother && !(isReturn && earlier);

  let wish = $state.raw<Wish | undefined>(isStranger ? undefined : { seat });
  let arrived = $state.raw<Awaited<ReturnType<typeof arrive>>>();
  let problem = $state.raw<Problem>();
  /** She has said that it is she, so no cover need ask again. */
  let isEager = $state(false);
  /** The sketch stays until the room's own table is there, so that nothing blank comes between them. */
  let isRoomDrawn = $state(false);

  const hasRoom = $derived(!!arrived && (!!arrived.room || arrived.age === 'known' || isReturn));
  const prompt = $derived({
    id: !isInvitation ? 'common-waiting' : wish ? 'link-opening' : 'link-whose',
    params: { name: nameOf(addressee) },
    picture: 'common/letter',
  });

  const sketched = sketchedIn(head)
    .then((snapshot) => snapshot && Promise.all([snapshot, faceOf(head.game).load(), preload(head.game)]))
    .catch(() => undefined);

  $effect(() => {
    if (!wish) return;
    const [asked, wanted] = [wish, getAbortSignal()];
    untrack(() => arrive(envelope, game, asked, wanted)).then(
      (answer) => {
        const isKnown = answer.age === 'known' && !isReturn;
        leaveNews(answer.code, { story: answer.story ?? [], cheer: answer.cheer, isEager, isKnown });
        arrived = answer;
      },
      (error) => wanted.aborted || (problem = problemOf(error)),
    );
  });

  $effect(() => {
    if (hasRoom) history.replaceState({ ...history.state, opened: envelope }, '');
  });

  function goOnAnyway(): void {
    arrived = undefined;
    wish = { ...wish, anyway: true };
  }
</script>

{#snippet alone()}
  <Backdrop />
  <div class="alone rest-of-row"><Bubble guide="common/seal-joy" {...prompt} /></div>
{/snippet}

{#if problem}
  <Refused {problem} />
{:else if arrived && hasRoom}
  <Room code={arrived.code} mode="play" ondrawn={() => (isRoomDrawn = true)} />
{:else if arrived}
  <Outdated isForked={arrived.age === 'forked'} code={arrived.code} onanyway={goOnAnyway} />
{/if}
{#if !problem && (!arrived || (hasRoom && !isRoomDrawn))}
  <main class="layer" data-arriving>
    <h1 class="visually-hidden">{t('link-title')}</h1>
    {#await sketched then found}
      {#if found}
        <svelte:boundary failed={alone}>
          <SketchedTable snapshot={found[0]} parts={found[1]} {prompt} />
        </svelte:boundary>
      {:else}
        {@render alone()}
      {/if}
    {/await}
    <section>
      <EngineProgress />
      {#if !wish}
        <div class="whose">
          <ProfileChoice
            label={t('profile-whose')}
            among={strangers}
            newcomers={['guest']}
            value={undefined}
            onchange={(child) => {
              wish = { seat, child: typeof child === 'object' ? tagOf(child.id) : null };
              isEager = true;
            }}
          />
        </div>
      {:else if !isEager && isInvitation}
        <Button
          icon="common/icon-eye"
          label={t('cover-lift')}
          size="main"
          tone="sun"
          suggested
          onclick={() => (isEager = waking.hasTap = true)}
        />
      {/if}
    </section>
  </main>
{/if}

<style>
  main {
    isolation: isolate;
    display: flex;
    flex-direction: column;
    justify-content: end;
    background: var(--sea);
    overflow: clip;
  }

  .alone {
    display: grid;
    place-content: center;
    padding: var(--gap);
  }

  /* Its height stays as the button and the turtle go, so that the table above it keeps still. */
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 var(--gap-large);
    align-items: center;
    justify-content: center;
    min-height: calc(var(--target-main) + 2 * var(--gap-small) + var(--safe-bottom));
    max-height: 60%;
    padding: var(--gap-small) var(--gap) calc(var(--gap-small) + var(--safe-bottom));
    overflow-y: auto;
    border-top: var(--line) solid var(--ink);
    background: var(--cream);
  }

  .whose {
    flex: 1 1 20em;
    max-width: 34em;
  }

  section > :global([data-waking]) {
    flex: 1 1 5em;
    max-width: 24em;
  }
</style>
