<!-- @component Real dice on one projector: a key for each total, or the dice one by one where a total does not say enough. -->
<script lang="ts">
  import { attempt } from '$shared/attempt';
  import Pad from '$shared/dice/Pad.svelte';
  import { judgedThrow, type Cast } from '$shared/dice/requests';
  import type { Counted } from '$shared/dice/tally';
  import { Die } from '$shared/pieces';
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';

  interface Props {
    cast: Cast;
    outcomes: readonly Counted[];
    onthrow: (thrown: Counted) => void;
  }

  let { cast, outcomes, onthrow }: Props = $props();

  /** The totals of two dice. */
  const MOST_KEYS = 11;

  let tapped = $state.raw<number[]>([]);

  const totals = $derived(new Set(outcomes.map(({ total }) => total)));

  function tapIn(face: number): void {
    const dice = [...tapped, face];
    tapped = dice.length < cast.dice ? dice : [];
    if (!tapped.length) void attempt(async () => onthrow(await judgedThrow(cast, dice)));
  }
</script>

<div class="pad centred-row" role="group" aria-label={t('class-real-dice')}>
  <span>{t('class-real-dice')}:</span>
  {#if totals.size === outcomes.length && totals.size <= MOST_KEYS}
    {#each outcomes as thrown (thrown.total)}
      <RoundButton label={String(thrown.total)} sound={null} data-repeats onclick={() => onthrow(thrown)}>
        {thrown.total}
      </RoundButton>
    {/each}
  {:else}
    <span class="dice">
      {#each { length: cast.dice }, place (place)}
        <span class={{ untold: place >= tapped.length }}><Die face={tapped[place]} /></span>
      {/each}
    </span>
    <Pad
      isDone={false}
      takesDoubles
      mayUndo={tapped.length > 0}
      onface={tapIn}
      onundo={() => (tapped = [])}
    />
  {/if}
</div>

<style>
  .pad {
    --key: var(--target);
    --die: 1.3em;
    gap: var(--gap-small);
  }

  .dice {
    display: flex;
  }

  .untold {
    opacity: 0.3;
  }
</style>
