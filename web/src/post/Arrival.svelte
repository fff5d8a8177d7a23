<!--
  @component A game's link, from its opening to its table. The link stays in the address, so a browser that saves
  nothing still has the game after a reload, and can hand it to another browser.
-->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { problemOf, type Problem } from '$shared/api';
  import { leaveNews } from '$shared/live/news';
  import { profiles } from '$shared/profiles';
  import ProfileChoice from '$shared/profiles/ProfileChoice.svelte';
  import { tagOf } from '$shared/profiles/seats';
  import { nameOf } from '$shared/table';
  import { t } from '$shared/text';
  import { Backdrop, Bubble, Button } from '$shared/ui';
  import EngineProgress from '../offline/EngineProgress.svelte';
  import { waking } from '../offline/waking.svelte';
  import Room from '../room/Room.svelte';
  import { arrive, roomOf, type Wish } from './arriving';
  import { addresseeOf, idOf, type Head } from './link';
  import Outdated from './Outdated.svelte';
  import Refused from './Refused.svelte';

  const props: { envelope: string; head: Head; seat?: number } = $props();
  const { envelope, head, seat } = untrack(() => ({ ...props }));
  const [game, addressee] = [idOf(head), addresseeOf(head)];

  /** Only with the game's first link, and only where there are children to choose from. */
  const strangers = profiles().filter(({ id }) => !head.children.includes(tagOf(id)));
  const isStranger = !addressee.child && !roomOf(game) && strangers.length > 0;

  let wish = $state.raw<Wish | undefined>(isStranger ? undefined : { seat });
  let arrived = $state.raw<Awaited<ReturnType<typeof arrive>>>();
  let problem = $state.raw<Problem>();
  /** She has said that it is she, so no cover need ask again. */
  let isEager = $state(false);

  $effect(() => {
    if (!wish) return;
    const [asked, wanted] = [wish, getAbortSignal()];
    untrack(() => arrive(envelope, game, asked, wanted)).then(
      (answer) => {
        leaveNews(answer.code, { story: answer.story ?? [], cheer: answer.cheer, isEager });
        arrived = answer;
      },
      (error) => wanted.aborted || (problem = problemOf(error)),
    );
  });

  function goOnAnyway(): void {
    arrived = undefined;
    wish = { ...wish, anyway: true };
  }
</script>

{#if problem}
  <Refused {problem} />
{:else if arrived && (arrived.room || arrived.age === 'known')}
  <Room code={arrived.code} mode="play" />
{:else if arrived}
  <Outdated isForked={arrived.age === 'forked'} code={arrived.code} onanyway={goOnAnyway} />
{:else}
  <main class="layer" data-arriving>
    <h1 class="visually-hidden">{t('link-title')}</h1>
    <Backdrop />
    <section class="cream-card stack">
      <Bubble
        guide="common/seal-joy"
        picture="common/letter"
        id={wish ? 'link-opening' : 'link-whose'}
        params={{ name: nameOf(addressee) }}
      />
      <EngineProgress />
      {#if !wish}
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
      {:else if !isEager}
        <Button
          icon="common/icon-eye"
          label={t('cover-lift')}
          size="main"
          tone="sun"
          wide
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
    display: grid;
    align-items: end;
    justify-items: center;
    padding: var(--gap-small);
  }

  section {
    width: min(100%, 34em);
    max-height: 100%;
    padding: var(--gap-small) var(--gap-small) var(--gap);
    overflow-y: auto;
  }
</style>
