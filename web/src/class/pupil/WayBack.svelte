<!-- @component On any other screen: a pupil's way back to her lesson. A new step brings her, and a pause always does. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addRebuses } from '$shared/rebus/rebus';
  import { go, route } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, Dialog, RoundButton } from '$shared/ui';
  import { ClassLine } from '../line.svelte';
  import rebuses from '../rebus.ftl?raw';
  import { dropHolder, forgetClass, listenerOf, saveClass, savedClass } from '$shared/saves/classes';

  let { code, isAtStart }: { code: string; isAtStart: boolean } = $props();

  const saved = untrack(() => savedClass(code));
  const line = untrack(() => new ClassLine(code, listenerOf(saved), false));
  let hasLeft = $state(saved.hasLeft);
  let before: string | undefined;

  const view = $derived(line.view?.type === 'pupil' && !line.failure ? line.view : undefined);
  const isOver = $derived(view?.step.kind === 'end');
  const isCalled = $derived(!!saved.pupil && !hasLeft && !isOver);
  /** A device that was handed on may go to another class, and the teacher's own is never held. */
  const isFree = $derived(!!saved.teacher || (!saved.pupil && route()[0] === 'join'));

  addRebuses(rebuses);

  function leave(): void {
    hasLeft = true;
    saveClass(code, { hasLeft });
  }

  const comeBack = () => go('class', code);

  $effect(() => {
    if (line.failure?.code === 'no-such-class') return untrack(() => forgetClass(code));
    if (line.failure?.code === 'class-wrong-token') untrack(() => dropHolder(code, listenerOf(saved)));
    if (line.failure || isOver || line.view?.type === 'stranger')
      return untrack(() => void saveClass(code, { attendedAt: 0 }));
    if (!view) return;
    const now = `${view.step.name} ${view.deal}`;
    const hasMovedOn = now !== (before ??= now);
    if (view.paused ? !isFree : hasMovedOn && isCalled) untrack(comeBack);
  });
</script>

{#if isCalled && view && isAtStart}
  <Dialog title={view.name ?? t('class-title')} icon="class/{view.you.animal}" dismissible={false}>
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
{:else if isCalled && view}
  <aside aria-label={view.name ?? t('class-title')}>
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
