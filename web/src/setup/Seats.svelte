<!-- @component The planned seats in a row. A tap changes one, and the plus adds another. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Newcomer, Profile } from '$shared/profiles/profile';
  import { play } from '$shared/sound';
  import Portrait from '$shared/table/Portrait.svelte';
  import { t } from '$shared/text';
  import { fitted, Sprite } from '$shared/ui';
  import { faceOf } from '../games';
  import { candidates, recoloured, settle, withPicked } from './editing';
  import { farBefore, newPlan, plannedName, plannedPlayer, usualNewcomer, type Plan } from './plans';
  import SeatDialog from './SeatDialog.svelte';

  interface Props {
    plans: Plan[];
    /** The seat that starts. It stays with its player when another is removed. */
    starter: number;
    game: string;
    fewest: number;
    most: number;
  }

  let { plans = $bindable(), starter = $bindable(), game, fewest, most }: Props = $props();

  let edited = $state<number | null>(null);
  let before: Plan[] = [];
  let shown: Plan;
  let list: HTMLElement;

  function edit(seat: number): void {
    play('tap');
    before = $state.snapshot(plans);
    if (seat === plans.length) plans.push(newPlan(plans));
    shown = $state.snapshot(plans[seat]);
    edited = seat;
  }

  /** The button that opened the dialog may be gone: the plus at a full table, or a removed seat. */
  async function close(seat: number): Promise<void> {
    edited = null;
    await tick();
    const buttons = list.querySelectorAll('button');
    buttons[Math.min(seat, buttons.length - 1)].focus();
  }

  function cancel(seat: number): void {
    plans = before;
    void close(seat);
  }

  function pick(seat: number, child: Profile | Newcomer): void {
    const { newId } = plans[seat];
    plans = withPicked(plans, seat, child);
    if (plans[seat].newId !== newId) shown = $state.snapshot(plans[seat]);
  }

  function accept(seat: number): void {
    plans = settle($state.snapshot(plans), seat, shown);
    void close(seat);
  }

  function remove(seat: number): void {
    plans.splice(seat, 1);
    starter = seat === starter ? 0 : starter - Number(seat < starter);
    void close(seat);
  }
</script>

<ul class="side-by-side" bind:this={list}>
  {#each plans as plan, seat (seat)}
    <li>
      <button type="button" class="picture-tile" data-seat={seat} onclick={() => edit(seat)}>
        <Portrait
          player={plannedPlayer(plan)}
          figure={faceOf(game).figure}
          size="calc(var(--target) * 1.05)"
        />
        {#if plan.help}<Sprite
            name="house/help-{plan.help}"
            size="calc(var(--target) * 0.5)"
            inset="2px auto auto 2px"
            label={t('help-has', { level: plan.help })}
          />{/if}
        <bdi {@attach fitted}>{plannedName(plan, plans)}</bdi>
        <Sprite name="common/icon-brush" size="1.3em" inset="3px 3px auto auto" label={t('setup-change')} />
      </button>
    </li>
  {/each}
  {#if plans.length < most}
    <li>
      <button type="button" class="add picture-tile" onclick={() => edit(plans.length)}>
        <Sprite name="common/icon-plus" size="calc(var(--target) * 0.7)" />
        <span {@attach fitted}>{t('setup-add')}</span>
      </button>
    </li>
  {/if}
</ul>

{#if edited !== null && plans[edited]}
  {const seat = $derived(edited)}
  <SeatDialog
    bind:plan={plans[seat]!}
    {game}
    others={plans.filter((_, at) => at !== seat)}
    neighbour={farBefore(plans[seat]!, plans)}
    among={candidates(plans, seat)}
    usual={usualNewcomer(plans[seat]!, plans)}
    onpick={(child) => pick(seat, child)}
    oncolour={(colour) => (plans = recoloured(plans, seat, colour))}
    onremove={plans.length > fewest ? () => remove(seat) : undefined}
    title={plannedName(plans[seat]!, plans)}
    ondone={() => accept(seat)}
    oncancel={() => cancel(seat)}
  />
{/if}

<style>
  ul {
    --column: 5.2em;
    gap: var(--gap);
  }

  li {
    display: flex;
    min-width: 0;
  }

  button {
    flex: 1;
    width: 100%;
  }

  .add {
    border-style: dashed;
    background: none;
  }
</style>
