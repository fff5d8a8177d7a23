<!-- @component The main button, which does the next thing, and the small one that leads back. -->
<script lang="ts">
  import { characterOf } from '$shared/table';
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';
  import { diceFor } from './boosts';
  import { DIVER } from './cards';
  import { diceOf } from './turn/casts';
  import type { Lights } from './turn/lights';
  import type { Question } from './turn/question.svelte';
  import type { Turn } from './turn/turn.svelte';
  import type { Tap } from './types';

  let { turn, lights, question }: { turn: Turn; lights: Lights; question: Question | null } = $props();

  interface Look {
    icon: string;
    label: string;
    count?: number;
    /** What a tap does in place of the button's work, which cannot be done yet. */
    isIdle?: boolean;
  }

  const { step, view, sitting } = $derived(turn);

  const main = $derived.by((): Look => {
    if (question) return { icon: 'common/icon-hint', label: t('jelly-main-count') };
    if (sitting.busy || turn.sending) return { icon: 'common/icon-skip', label: t('jelly-main-skip') };
    const player = sitting.snapshot.players[view.seat]!;
    const dice = (count: number) => ({ icon: 'common/dice', label: t('jelly-main-dice', { count }), count });
    switch (step.is) {
      case 'drawing': {
        const count = turn.mostToDraw;
        return { icon: 'jelly/track-draw', label: t('jelly-take', { count }), count };
      }
      case 'looking':
        return { icon: 'common/icon-pass', label: t('jelly-main-stop') };
      case 'aiming':
        return diceOf(step) > 0
          ? dice(diceFor(diceOf(step), view))
          : { icon: 'common/dice', label: t('jelly-main-throw'), isIdle: true };
      case 'throwing':
        return dice(view.dice_due);
      case 'passing':
        return { icon: 'common/icon-pass', label: t('jelly-main-pass'), isIdle: !step.card };
      case 'marking':
        return turn.offered.includes('stay')
          ? { icon: 'common/icon-check', label: t('jelly-main-stay') }
          : { icon: `jelly/marker-${player.colour}`, label: t('jelly-marker-first'), isIdle: true };
      case 'watching':
        return { icon: characterOf(player, DIVER), label: t('jelly-main-wait'), isIdle: true };
    }
  });

  const side = $derived.by((): Look | null => {
    if (!turn.mayAct) return null;
    const back = { icon: 'common/icon-close', label: t('jelly-side-back') };
    if (step.is === 'aiming' || step.is === 'passing') return back;
    if (step.is !== 'drawing' || turn.offered.length === 1) return null;
    return step.isChoosing ? back : { icon: 'common/icon-minus', label: t('jelly-side-fewer') };
  });

  const marks = (tap: Tap) => ({
    tone: lights.lit.has(tap) ? ('sun' as const) : ('cream' as const),
    'data-tap': tap,
    'data-lit': lights.lit.has(tap) ? '' : undefined,
    'data-suggested': lights.suggested === tap ? '' : undefined,
  });

  const tapMain = () => (question ? void question.help() : turn.tapMain());
</script>

<div class="controls">
  <div class="side">
    {#if side}
      <RoundButton icon={side.icon} label={side.label} {...marks('side')} onclick={() => turn.tapSide()} />
    {/if}
  </div>
  <RoundButton
    size="main"
    icon={main.icon}
    label={main.label}
    inactive={main.isIdle}
    {...marks('main')}
    onclick={tapMain}
    onrefuse={tapMain}
  >
    {#if main.count !== undefined}<b class="roundel" aria-hidden="true">{main.count}</b>{/if}
  </RoundButton>
</div>

<style>
  .controls {
    display: flex;
    align-items: end;
    gap: var(--gap-small);
    height: 100%;
  }

  .side {
    width: var(--target);
    height: var(--target);
  }

  b {
    --diameter: 1.35em;
    top: -4%;
    right: -2%;
    border: var(--outline);
    background: var(--white);
    font-size: calc(var(--target-main) * 0.27);
    line-height: calc(1.35em - 2 * var(--line));
  }

  @media (orientation: portrait) {
    .controls {
      flex-direction: column;
      align-items: center;
      justify-content: end;
    }
  }
</style>
