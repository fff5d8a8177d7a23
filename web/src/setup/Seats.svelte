<!-- @component The planned seats in a row. A tap changes one, and the plus adds another. -->
<script lang="ts">
  import type { Colour } from '$shared/api';
  import { play } from '$shared/sound';
  import type { GameFace } from '$shared/table/game';
  import Portrait from '$shared/table/Portrait.svelte';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { newPlan, plannedName, plannedPlayer, type Plan } from './plans';
  import SeatDialog from './SeatDialog.svelte';

  let {
    plans = $bindable(),
    face,
    fewest,
    most,
  }: { plans: Plan[]; face: GameFace; fewest: number; most: number } = $props();

  let edited = $state<number | null>(null);

  function edit(seat: number): void {
    play('tap');
    if (seat === plans.length) plans.push(newPlan(plans));
    edited = seat;
  }

  function recolour(plan: Plan, colour: Colour): void {
    const holder = plans.find((other) => other.colour === colour);
    if (holder) holder.colour = plan.colour;
    plan.colour = colour;
  }

  function remove(seat: number): void {
    edited = null;
    plans.splice(seat, 1);
  }
</script>

<ul>
  {#each plans as plan, seat (plan)}
    <li>
      <button type="button" data-seat={seat} onclick={() => edit(seat)}>
        <Portrait player={plannedPlayer(plan)} figure={face.figure} size="calc(var(--target) * 1.05)" />
        <bdi>{plannedName(plan)}</bdi>
        <span class="pencil"><Sprite name="common/icon-brush" label={t('setup-change')} /></span>
      </button>
    </li>
  {/each}
  {#if plans.length < most}
    <li>
      <button type="button" class="add" onclick={() => edit(plans.length)}>
        <Sprite name="common/icon-plus" size="calc(var(--target) * 0.7)" />
        {t('setup-add')}
      </button>
    </li>
  {/if}
</ul>

{#if edited !== null && plans[edited]}
  {const seat = $derived(edited)}
  <SeatDialog
    bind:plan={plans[seat]!}
    {face}
    oncolour={(colour) => recolour(plans[seat]!, colour)}
    onremove={plans.length > fewest ? () => remove(seat) : undefined}
    onclose={() => (edited = null)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.2em, 1fr));
    gap: var(--gap);
  }

  li {
    display: flex;
    min-width: 0;
  }

  button {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    padding: var(--gap-small) 2px;
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--white);
    font-size: var(--text-small);
    line-height: 1.15;
  }

  bdi {
    overflow-wrap: anywhere;
  }

  .add {
    border-style: dashed;
    background: none;
  }

  .pencil {
    position: absolute;
    top: 3px;
    right: 3px;
    width: 1.3em;
    height: 1.3em;
  }
</style>
