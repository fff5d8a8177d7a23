<!-- @component Who sits where and is connected. A seat that this device may change is a button. -->
<script lang="ts">
  import { Avatar, nameOf } from '$shared/table';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { t } from '$shared/text';
  import { fitted, Sprite } from '$shared/ui';
  import { faceOf } from '../games';
  import SeatActions from './SeatActions.svelte';
  import { mayChange } from './seating';

  let { sitting }: { sitting: LiveSitting } = $props();

  const { game, players } = $derived(sitting.snapshot);
  let chosen = $state<number | null>(null);

  function statusOf(seat: number): string {
    const { name, bot, person, program, far } = players[seat]!;
    if (name === null) return t('players-awaited');
    if (bot) return person || program ? t('players-stand-in') : t(`bot-skill-${bot}`);
    if (far) return t('setup-kind-far');
    if (sitting.seats.tokens.has(seat)) return t('setup-kind-here');
    return sitting.isAway(seat) ? t('table-away') : t('players-connected');
  }
</script>

{#snippet contents(seat: number)}
  <Avatar {sitting} {seat} figure={faceOf(game).figure} size="3.4em" />
  <span class="words rest-of-row">
    <bdi {@attach fitted}>{nameOf(players[seat])}</bdi><small>{statusOf(seat)}</small>
  </span>
{/snippet}

<ul class="side-by-side">
  {#each players.keys() as seat (seat)}
    <li data-seat={seat}>
      {#if mayChange(sitting, seat)}
        <button type="button" class="seat white-card with-picture" onclick={() => (chosen = seat)}>
          {@render contents(seat)}
          <Sprite name="common/icon-menu" size="1.3em" label={t('setup-change')} />
        </button>
      {:else}
        <div class="seat white-card with-picture">{@render contents(seat)}</div>
      {/if}
    </li>
  {/each}
</ul>

{#if chosen !== null}<SeatActions {sitting} seat={chosen} onclose={() => (chosen = null)} />{/if}

<style>
  ul {
    --column: 12em;
    gap: var(--gap-small);
  }

  .seat {
    gap: var(--gap-small);
    width: 100%;
    height: 100%;
    padding: 4px var(--gap) 4px var(--gap-small);
    text-align: left;
  }

  div.seat {
    border-color: var(--cream-shade);
  }

  .words {
    display: grid;
    line-height: 1.15;
  }

  small {
    color: var(--ink-soft);
  }
</style>
