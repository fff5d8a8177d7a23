<!-- @component On any other screen: a pupil's way back to her lesson. When the teacher moves on, she is brought. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addRebuses } from '$shared/rebus/rebus';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, Dialog, RoundButton } from '$shared/ui';
  import { ClassLine } from '../line.svelte';
  import rebuses from '../rebus.ftl?raw';
  import { forgetClass, saveClass, savedClass } from '../saved';

  let { code, isAtStart }: { code: string; isAtStart: boolean } = $props();

  const line = untrack(() => new ClassLine(code, savedClass(code).pupil, false));
  let hasLeft = $state(false);
  let before: string | undefined;

  const view = $derived(line.view?.type === 'pupil' && !line.failure && !hasLeft ? line.view : undefined);

  addRebuses(rebuses);

  function leave(): void {
    hasLeft = true;
    saveClass(code, { attendedAt: 0 });
  }

  const comeBack = () => go('class', code);

  $effect(() => {
    if (line.failure?.code === 'no-such-class') return untrack(() => forgetClass(code));
    if (line.failure || view?.step.kind === 'end') return untrack(leave);
    if (!view) return;
    const now = `${view.step.name} ${view.deal} ${view.paused}`;
    if (now !== (before ??= now)) untrack(comeBack);
  });
</script>

{#if view && (isAtStart || view.paused)}
  <Dialog title={t('class-title')} icon="class/{view.you.animal}" dismissible={false}>
    <Bubble guide="common/turtle-joy" picture="class/{view.you.animal}" id="class-is-waiting" />
    {#snippet footer()}
      <Button icon="common/icon-home" label={t('class-leave')} onclick={leave} />
      <Button
        icon="class/{view.you.animal}"
        label={t('class-back')}
        tone="sun"
        size="main"
        onclick={comeBack}
      />
    {/snippet}
  </Dialog>
{:else if view}
  <aside aria-label={t('class-title')}>
    <RoundButton icon="class/{view.you.animal}" label={t('class-back')} tone="sun" onclick={comeBack} />
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    top: 45%;
    left: var(--safe-left);
    z-index: var(--layer-flight);
  }
</style>
