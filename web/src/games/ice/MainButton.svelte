<!-- @component Throws the dice, leaves the weather, or ends the turn. As one button, it never drops the focus. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';
  import { canWalk } from './offers';
  import { SYMBOLS, UMBRELLA } from './pictures';
  import type { Turn } from './turn.svelte';

  let { turn }: { turn: Turn } = $props();

  /** Where the turn cannot be ended, it only shows what is due on the board. */
  const { move, icon, label } = $derived.by(() => {
    const { view, moves } = turn.choices;
    if (['place', 'roll'].includes(view.phase))
      return { move: 'throw', icon: 'ice/dice', label: 'ice-throw' };
    if (moves.includes('leave')) return { move: 'leave', icon: UMBRELLA, label: 'ice-leave' };
    if (!turn.areDotsBound) return { move: 'done', icon: 'common/icon-check', label: 'ice-done' };
    return view.phase === 'weather'
      ? { move: 'none', icon: SYMBOLS[view.blue!.symbol!], label: 'ice-weather-first' }
      : { move: 'none', icon: SYMBOLS.walk, label: 'ice-walk-on' };
  });
  const isOpen = $derived(turn.canAct && turn.choices.moves.includes(move));
  const isLit = $derived(isOpen && (turn.hint.includes('done') || !(turn.hasWork || canWalk(turn.choices))));
</script>

<RoundButton
  size="main"
  {icon}
  label={t(label)}
  tone={isLit ? 'sun' : 'cream'}
  inactive={!isOpen}
  data-main={move}
  data-lit={isLit || undefined}
  data-suggested={turn.suggested === 'main' || undefined}
  onclick={() => (move === 'throw' ? turn.throwDice() : turn.finish())}
  onrefuse={() => turn.finish()}
/>
