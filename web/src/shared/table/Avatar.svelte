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

  /** The quirk stays on show for a moment, however soon the next move comes. */
  let quirkRev = $state<number>();
  $effect(() => {
    if (sitting.snapshot.quirk === seat) quirkRev = sitting.snapshot.rev;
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
    <span class="sign roundel"><Sprite name="rivals/quirk-{player.bot}" size="82%" /></span>
    {#each quirkRev ? [quirkRev] : [] as rev (rev)}
      <span class="cheer quirk roundel" data-quirk={player.bot}>
        <Sprite name="rivals/quirk-{player.bot}" size="78%" />
      </span>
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

  .quirk {
    opacity: 0;
    animation: think 2.6s var(--ease);
  }

  @keyframes think {
    from {
      transform: scale(0.2);
    }

    10%,
    85% {
      opacity: 1;
      transform: scale(1.2);
    }
  }
</style>
