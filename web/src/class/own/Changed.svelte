<!--
@component A class has a copy of her lesson. When she has changed hers since, a class that is still coming in gets
the new one by itself, and for one that is at work she decides.
-->
<script lang="ts">
  import { t } from '$shared/text';
  import { Button, notify } from '$shared/ui';
  import { newerThan } from '../lessons/hers';
  import type { Lesson, Step } from '../lessons/lessons';

  interface Props {
    lesson?: Lesson | null;
    step: Step;
    /** The children see this screen, so it asks nothing. */
    isQuiet?: boolean;
    onchoose: (lesson: Lesson) => Promise<boolean>;
  }

  let { lesson, step, isQuiet = false, onchoose }: Props = $props();

  /** She may be typing in another tab. */
  const SETTLE_MS = 1000;

  const newer = $derived(lesson ? newerThan(lesson) : undefined);
  const due = $derived(step.kind === 'gather' ? newer?.kept_as?.at : undefined);

  async function take(): Promise<void> {
    if ((await onchoose(newer!)) && !isQuiet) notify(t('own-changes-taken'), 'common/icon-check');
  }

  $effect(() => {
    if (!due) return;
    const timer = setTimeout(take, SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if newer && !isQuiet && step.kind !== 'gather' && step.kind !== 'end'}
  <div class="caution stack" role="status" data-changed>
    <p class="prose">{t('own-changed')}</p>
    <div><Button icon="common/icon-again" label={t('own-take-changes')} onclick={take} /></div>
  </div>
{/if}
