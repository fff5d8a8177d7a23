<!-- @component One room from its opening to its end: the lobby while a seat is open, and then the table. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { NO_CONNECTION } from '$shared/api';
  import { preload } from '$shared/art.svelte';
  import { profiles } from '$shared/profiles';
  import { goInstead } from '$shared/route.svelte';
  import { savedRoom, savedRooms, saveRoom } from '$shared/saves';
  import { LiveSitting } from '$shared/live/sitting.svelte';
  import { t } from '$shared/text';
  import { notify, Trouble, Waiting } from '$shared/ui';
  import { passTo } from '$shared/saves/classes';
  import { faceOf } from '../games';
  import EngineProgress from '../offline/EngineProgress.svelte';
  import Lobby from '../party/Lobby.svelte';
  import { follow } from './again';
  import { keepAwake } from './awake';
  import { gather } from './gathering';
  import LostLine from './LostLine.svelte';
  import Play from './Play.svelte';

  interface Props {
    code: string;
    mode: 'play' | 'screen';
    /** The wait is over: the table is there, or the reason why it is not. */
    ondrawn?: () => void;
  }

  let { code, mode, ondrawn }: Props = $props();

  const sitting = untrack(() => new LiveSitting(code, mode));
  onDestroy(() => {
    gather(sitting, true);
    sitting.close();
  });
  $effect(keepAwake);

  const shown = $derived(sitting.playback.shown);
  const game = $derived(shown?.game);
  const parts = $derived(game ? Promise.all([faceOf(game).load(), preload(game)]) : undefined);

  $effect(() => {
    if (sitting.connection.failure) ondrawn?.();
    else void parts?.then(ondrawn, ondrawn);
  });

  /** A guest has the room open before she sits down. */
  const isSeated = $derived(sitting.seats.tokens.size > 0);

  $effect(() => {
    // Saving it again puts it first on the start page.
    if (game && isSeated)
      untrack(() =>
        saveRoom(code, ({ played, awaitsEnding }) => ({
          link: shown?.link ?? null,
          played: shown?.link ? [...new Set([...played, ...sitting.seats.tokens.keys()])] : [],
          awaitsEnding: awaitsEnding || !shown?.over,
        })),
      );
  });

  $effect(() => {
    // A child may reach this device, from the family's table, while her game is open.
    void [sitting.playback.latest, sitting.seats.tokens.size, profiles().length];
    untrack(() => gather(sitting));
  });

  const isFromRecord = $derived(shown?.origin === 'record' && shown.secret && !shown.over && !shown.link);

  $effect(() => {
    if (isFromRecord) untrack(() => notify(t('table-from-record'), 'common/icon-open'));
  });

  const isOver = $derived(shown?.over);
  /** A class's table is left with the lesson, as the next to hold its tablet may be another child. */
  const isInClass = untrack(() => !!passTo(code));
  const isInParty = $derived(
    !isInClass && !!shown && sitting.isShared && (isSeated || sitting.seats.host !== null),
  );

  // Whenever she leaves, and however, the others' next game is to be offered to her.
  $effect(() => {
    void isOver;
    if (isInParty && !savedRoom(code).isFollowed) saveRoom(code, { partedAt: Date.now() });
  });

  /** The players had gone on before it was opened, and this device has no ending to see. Else the ending follows them. */
  const isOpen = $derived(!!shown);
  const nextAtOnce = $derived(isOpen && untrack(() => !savedRoom(code).awaitsEnding && shown?.next_room));

  $effect(() => {
    if (nextAtOnce) follow(sitting, nextAtOnce);
    else if (shown && shown.code !== code) goInstead(mode === 'screen' ? 'tv' : 'room', shown.code);
  });

  // A messenger opens each link in a new tab, and that tab's room takes the place of this one.
  $effect(() => {
    const game = sitting.connection.failure && shown?.link;
    const newer = game && savedRooms().find((room) => room.link === game && room.code !== code);
    if (newer) goInstead('room', newer.code);
  });
</script>

<svelte:document onvisibilitychange={() => gather(sitting, document.hidden)} />

{#if sitting.connection.failure}
  <Trouble problem={sitting.connection.failure} />
{:else if !shown || !parts || nextAtOnce}
  <Waiting isReconnecting={!sitting.connection.isUp} />
{:else}
  {#if shown.names.includes(null) && !shown.over}
    <Lobby {sitting} />
  {:else}
    {#await parts}
      <Waiting />
    {:then [parts]}
      <Play {sitting} {parts} />
    {:catch}
      <Trouble problem={NO_CONNECTION} />
    {/await}
  {/if}
  <LostLine lost={!sitting.connection.isUp} />
{/if}
<EngineProgress floating />
