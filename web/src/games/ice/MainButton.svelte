<!-- @component Throws the dice, or ends the turn. It is one button throughout, so it never drops the focus. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';
  import { canWalk } from './offers';
  import type { Turn } from './turn.svelte';

  let { turn }: { turn: Turn } = $props();

  const isThrow = $derived(['place', 'roll'].includes(turn.choices.view.phase));
  const isOpen = $derived(turn.canAct && turn.choices.moves.includes(isThrow ? 'throw' : 'done'));
  const isLit = $derived(isOpen && (turn.hint.includes('done') || !(turn.hasWork || canWalk(turn.choices))));
</script>

<RoundButton
  size="main"
  icon={isThrow ? 'ice/dice' : 'common/icon-check'}
  label={isThrow ? t('ice-throw') : t('ice-done')}
  tone={isLit ? 'sun' : 'cream'}
  inactive={!isOpen}
  data-main={isThrow ? 'throw' : 'done'}
  data-lit={isLit || undefined}
  data-suggested={turn.suggested === 'main' || undefined}
  onclick={() => (isThrow ? turn.throwDice() : turn.finish())}
  onrefuse={() => turn.finish()}
/>
