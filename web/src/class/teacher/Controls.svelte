<!-- @component Back, pause, and the one button that leads a lesson on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$shared/text';
  import { Button, RoundButton } from '$shared/ui';
  import type { Lesson } from '../lessons/lessons';
  import type { BoardView } from '../line.svelte';
  import { onwardFrom, stepBefore } from '../course';
  import type { Leader } from './leader';

  interface Props {
    view: BoardView;
    lesson?: Lesson;
    leader: Leader;
    /** A presenter's clicker sends Page Down and Page Up. */
    hasKeys?: boolean;
    /** In the main button's place, where nothing comes next. */
    otherwise?: Snippet;
  }

  let { view, lesson, leader, hasKeys = false, otherwise }: Props = $props();

  const { step, stage } = $derived(view);
  const onward = $derived(onwardFrom(lesson, step, view.shown));
  const before = $derived(stepBefore(lesson, step));
  const label = $derived.by(() => {
    if (onward && 'show' in onward)
      return t(onward.show === 'votes' ? 'class-show-votes' : 'class-show-answer');
    return t(step.kind === 'gather' ? 'class-start' : step.kind === 'tables' ? 'class-pool' : 'class-next');
  });

  function goOn(): void {
    if (onward) void ('show' in onward ? leader.show(step.name, onward.show) : leader.goTo(onward.step));
  }

  function goBack(): void {
    if (before) void leader.goTo(before);
  }

  function press({ key, repeat }: KeyboardEvent): void {
    if (!hasKeys || repeat || document.querySelector('dialog[open]')) return;
    if (key === 'PageDown' || key === 'ArrowRight') goOn();
    if (key === 'PageUp' || key === 'ArrowLeft') goBack();
  }
</script>

<svelte:window onkeydown={press} />

<RoundButton icon="common/icon-back" label={t('class-previous')} inactive={!before} onclick={goBack} />
<RoundButton
  icon={stage.paused ? 'common/icon-play' : 'common/icon-pause'}
  label={t(stage.paused ? 'class-resume' : 'class-pause-all')}
  tone={stage.paused ? 'sun' : 'cream'}
  onclick={() => leader.set({ paused: !stage.paused })}
/>
{#if step.kind === 'vote' && step.is_guess && view.shown === 'votes'}
  <Button
    icon="common/icon-eye"
    label={t('class-show-answer')}
    onclick={() => leader.show(step.name, 'answer')}
  />
{/if}
{#if onward}
  <Button
    icon={'show' in onward ? 'common/icon-eye' : 'common/icon-next'}
    {label}
    tone="sun"
    data-onward
    onclick={goOn}
  />
{:else}
  {@render otherwise?.()}
{/if}
