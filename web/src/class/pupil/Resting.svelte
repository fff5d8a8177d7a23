<!-- @component A pupil's screen while there is nothing to tap: her own animal, and where to look. -->
<script lang="ts">
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Dialog } from '$shared/ui';
  import LabScreen from '../../lab/parts/LabScreen.svelte';
  import type { Line } from '../../lab/story.svelte';
  import Emblem from '../Emblem.svelte';
  import type { PupilView } from '../line.svelte';
  import { calledOf } from '../signs';

  let { view, onleave }: { view: PupilView; onleave: () => void } = $props();

  const LINES: Record<string, Line | undefined> = {
    gather: { id: 'class-welcome', picture: 'common/icon-clock', mood: 'joy' },
    end: { id: 'class-goodbye', picture: 'common/star', mood: 'joy' },
  };

  const line = $derived(LINES[view.step.kind] ?? { id: 'class-look', picture: 'common/icon-tv' });
  let isLeaving = $state(false);
</script>

<LabScreen title={calledOf(view.you)} {line} onback={() => go()}>
  <div class="resting">
    <span class="disc"><Emblem sign={view.you} size="min(46cqh, 56cqw)" /></span>
    {#if view.step.kind === 'gather'}
      <Button icon="common/icon-person" label={t('class-not-me')} onclick={() => (isLeaving = true)} />
    {/if}
  </div>
</LabScreen>

{#if isLeaving}
  <Dialog title={t('class-not-me')} icon="common/icon-person" onclose={() => (isLeaving = false)}>
    <p>{t('class-not-me-about', { name: calledOf(view.you) })}</p>
    {#snippet footer()}
      <Button icon="common/icon-person" label={t('class-hand-over')} onclick={onleave} />
      <Button icon="signs/yes" label={t('class-its-me')} tone="sun" onclick={() => (isLeaving = false)} />
    {/snippet}
  </Dialog>
{/if}

<style>
  .resting {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 4cqh;
    height: 100%;
  }

  .disc {
    padding: 9cqmin;
    border: var(--outline);
    border-radius: 50%;
    background: var(--cream);
  }
</style>
