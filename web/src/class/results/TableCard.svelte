<!-- @component One table: the scores, whose turn it is, and who is away. Only the teacher sees who holds it up. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { robotOf } from '$shared/table';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { faceOf } from '../../games';
  import Emblem from '../Emblem.svelte';
  import Name from './Name.svelte';

  interface Props {
    table: Schema['WallTable'];
    number: number;
    pupils: readonly Schema['PupilRow'][];
    /** On the projector, a name has one line, and nobody is pointed out as slow. */
    isOnWall?: boolean;
    /** Where the teacher leads, a pupil can be tapped. */
    onpick?: (pupil: number) => void;
  }

  let { table, number, pupils, isOnWall = false, onpick }: Props = $props();

  const prize = $derived(faceOf(table.game).prize);
</script>

{#snippet mark(name: string, label: string)}<Sprite {name} {label} size="1.25em" />{/snippet}

<div
  class={['card', { over: table.over }]}
  role="group"
  aria-label={t('class-table', { number })}
  data-table={table.room}
>
  {#each table.seats as seat (seat.colour)}
    {const pupil = $derived(pupils.find(({ id }) => id === seat.pupil))}
    {const isAway = $derived(pupil && !pupil.here && !seat.bot)}
    {const isStuck = $derived(seat.stuck && !isOnWall)}
    <svelte:element
      this={onpick && pupil ? 'button' : 'div'}
      class={[
        'seat',
        { turn: seat.on_turn, stuck: isStuck || (seat.on_turn && isAway && !isOnWall), away: isAway },
      ]}
      role={onpick && pupil ? undefined : 'none'}
      data-seat={seat.pupil}
      onclick={pupil && (() => onpick?.(pupil.id))}
    >
      {#if seat.has_won}
        {@render mark('common/crown', t('class-has-won'))}
      {:else if isAway}
        {@render mark('common/icon-wifi-off', t('table-away'))}
      {:else if isStuck}
        {@render mark('common/icon-clock', t('class-stuck'))}
      {:else if seat.bot}
        {@render mark(robotOf(seat.bot), pupil ? t('players-stand-in') : '')}
      {:else if pupil?.name}
        <Emblem sign={pupil} size="1.25em" />
      {/if}
      <span class="who rest-of-row">
        {#if pupil?.name === null}<Emblem sign={pupil} size="1.4em" />{/if}
        {#if pupil}<Name sign={pupil} among={isOnWall ? pupils : undefined} />{:else}{t('class-robot')}{/if}
      </span>
      {#if seat.on_turn}<span class="visually-hidden">{t('class-on-turn')}</span>{/if}
      {#if !table.race}<strong>{seat.score}</strong>{/if}
    </svelte:element>
  {/each}
  {#if table.race}
    <p>
      <Sprite name={prize} size="1.2em" />{t('lab-score', {
        hits: table.race.caught,
        count: table.race.goal,
      })}
    </p>
  {/if}
</div>

<style>
  .card {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: var(--outline);
    border-radius: 0.5em;
    background: var(--white);
  }

  .over {
    background: var(--jelly-green-pale);
  }

  .seat,
  p {
    display: flex;
    flex: 1 1 var(--row-basis, 0px);
    align-items: center;
    gap: 0.25em;
    min-height: var(--row, 0);
    padding: 0 0.35em;
    line-height: 1;
    text-align: left;
    outline-offset: -4px;
  }

  p {
    justify-content: center;
    border-top: 2px solid;
  }

  .who {
    display: flex;
  }

  .turn {
    background: var(--sky);
    box-shadow: inset 0.22em 0 0 var(--deep);
  }

  .away {
    color: var(--ink-soft);
  }

  .stuck {
    background: var(--jelly-orange);
    color: var(--ink);
  }
</style>
