<!-- @component Back, pause, and the one button that leads a lesson on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$shared/text';
  import { Button, RoundButton } from '$shared/ui';
  import { isCheck, pathOf } from '../lessons/lessons';
  import type { BoardView, TeacherView } from '../line.svelte';
  import { hasAnswer, lessonUpNext, onwardFrom, stepBefore, stepsOf } from '../course';
  import type { Leader } from './leader';

  interface Props {
    view: BoardView;
    /** On the projector, her own view comes a moment later. */
    hers?: Pick<TeacherView, 'lesson' | 'resume' | 'meetings' | 'deal'>;
    leader: Leader;
    /** At a lesson's game, the main button deals the tables. */
    ondeal: () => void;
    /** A presenter's clicker sends Page Down and Page Up. */
    hasKeys?: boolean;
    /** In the main button's place, where nothing comes next. */
    otherwise?: Snippet;
  }

  let { view, hers, leader, ondeal, hasKeys = false, otherwise }: Props = $props();

  const { step, stage } = $derived(view);
  const lesson = $derived(hers?.lesson ?? undefined);
  const onward = $derived(onwardFrom(lesson, step, view.shown, view.tables.length > 0));
  const before = $derived(stepBefore(lesson, step));
  const following = $derived(hers && lessonUpNext({ ...hers, step }, [true, false].map(pathOf)));
  const main = $derived.by(() => {
    if (following) {
      const start = { lesson: following.name, step: stepsOf(following)[0].name, paused: false };
      const params = { number: pathOf(following.is_for_little).indexOf(following) };
      const label = isCheck(following) ? 'unit-start-check' : 'unit-go-on';
      return { label, params, icon: 'common/icon-next', act: () => leader.set(start) };
    }
    const resume = step.kind === 'gather' && hers?.resume;
    if (resume) return { label: 'unit-resume', icon: 'common/icon-next', act: () => leader.goTo(resume) };
    if (!onward) return undefined;
    if (onward === 'deal') return { label: 'class-deal', icon: 'common/icon-people', act: ondeal };
    if ('show' in onward) {
      const label = onward.show === 'votes' ? 'class-show-votes' : 'class-show-answer';
      return { label, icon: 'common/icon-eye', act: () => leader.show(step.name, onward.show) };
    }
    const label =
      step.kind === 'gather' ? 'class-start' : onward.step.kind === 'casts' ? 'class-pool' : 'class-next';
    return { label, icon: 'common/icon-next', act: () => leader.goTo(onward.step.name) };
  });

  const goOn = () => void main?.act();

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
{#if step.kind === 'vote' && step.is_guess && view.shown === 'votes' && hasAnswer(lesson, step)}
  <Button
    icon="common/icon-eye"
    label={t('class-show-answer')}
    onclick={() => leader.show(step.name, 'answer')}
  />
{/if}
{#if main}
  <Button
    icon={main.icon}
    label={t(main.label, main.params)}
    tone={stage.paused ? 'cream' : 'sun'}
    data-onward
    onclick={goOn}
  />
{:else}
  {@render otherwise?.()}
{/if}
