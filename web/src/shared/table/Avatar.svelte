<!-- @component A seat's face, with its badge, its cheer, a rival's quirk, and a sign when its device is away. -->
<script lang="ts">
  import { t } from '../text';
  import Sprite from '../ui/Sprite.svelte';
  import { isRival, type Mood } from './players';
  import Portrait from './Portrait.svelte';
  import type { Sitting } from './sitting';

  interface Props {
    sitting: Pick<Sitting<unknown>, 'snapshot' | 'isAway' | 'cheerOf'>;
    seat: number;
    /** The game's figure, such as `ice/angler`. */
    figure: string;
    mood?: Mood;
    /** A CSS length. */
    size?: string;
  }

  let { sitting, seat, figure, mood = 'calm', size = '100%' }: Props = $props();

  const player = $derived(sitting.snapshot.players[seat]!);
  const cheer = $derived(sitting.cheerOf(seat));
  const help = $derived(sitting.snapshot.helps[seat]);
  const away = $derived(sitting.isAway(seat));

  /** It stays on show so long, however soon the next move comes, and even where nothing may move. */
  const QUIRK_MS = 3000;

  let quirkRev = $state<number>();
  $effect(() => {
    const { quirk, rev, over } = sitting.snapshot;
    if (quirk === seat && !over) quirkRev = rev;
  });
  $effect(() => {
    if (!quirkRev) return;
    const timer = setTimeout(() => (quirkRev = undefined), QUIRK_MS);
    return () => clearTimeout(timer);
  });
</script>

<Portrait {player} {figure} {mood} {size} faded={away}>
  {#if help}
    <Sprite
      name="house/help-{help}"
      size="max(18px, 46%)"
      inset="-2% auto auto -10%"
      label={t('help-has', { level: help })}
      data-help={help}
    />
  {/if}
  {#if away}
    <span class="sign roundel">
      <Sprite name="common/icon-wifi-off" size="76%" label={t('table-away')} />
    </span>
  {/if}
  {#if player.bot && isRival(player.bot)}
    {#each quirkRev ? [quirkRev] : [] as rev (rev)}
      <span class="cheer quirk roundel" data-quirk={player.bot}>
        <Sprite name="rivals/quirk-{player.bot}" size="78%" />
      </span>
    {:else}
      <span class="sign roundel"><Sprite name="rivals/quirk-{player.bot}" size="82%" /></span>
    {/each}
  {/if}
  {#if cheer}
    <span class="cheer roundel">
      <Sprite name="common/cheer-{cheer}" size="82%" label={t(`cheer-${cheer}`)} />
    </span>
  {/if}
</Portrait>

<style>
  .sign {
    --diameter: 44%;
    top: 0;
    right: -6%;
  }

  .cheer {
    --diameter: max(100%, 56px);
    top: 62%;
    left: 20%;
    z-index: 5;
    border-top-left-radius: 12%;
    transform-origin: top left;
    pointer-events: none;
    animation: pop-up var(--time-slow) var(--bounce);
  }

  /* It keeps clear of the rival's face. */
  .quirk {
    --diameter: max(110%, 64px);
    top: 96%;
    left: 45%;
    box-shadow: 0 3px 0 var(--shadow);
  }
</style>
