<!-- @component The step that the teacher has chosen, on a pupil's device. -->
<script lang="ts">
  import { hush } from '$shared/speech';
  import { t } from '$shared/text';
  import { Bubble, Dialog, Sprite } from '$shared/ui';
  import type { ClassLine, PupilView } from '../line.svelte';
  import { saveClass } from '$shared/saves/classes';
  import { Asker } from './asker';
  import Experimenting from './Experimenting.svelte';
  import HandOn from './HandOn.svelte';
  import Resting from './Resting.svelte';
  import Playing from './Playing.svelte';
  import Tag from './Tag.svelte';
  import Throwing from './Throwing.svelte';
  import Voting from './Voting.svelte';

  interface Props {
    view: PupilView;
    line: ClassLine;
    token: string;
    /** Another child has picked this device up. */
    onleave: () => void;
  }

  let { view, line, token, onleave }: Props = $props();

  const NOTE_EVERY_MS = 60_000;

  const { step, code, paused, deal, you } = $derived(view);
  const name = $derived(step.name);
  const asker = $derived(new Asker(code, token, line));

  let isInDoubt = $state(false);
  const ondoubt = () => (isInDoubt = true);

  $effect(() => {
    const note = () => saveClass(code, { attendedAt: name === 'end' ? 0 : Date.now(), hasLeft: false });
    note();
    const noting = setInterval(note, NOTE_EVERY_MS);
    return () => {
      clearInterval(noting);
      hush();
    };
  });
</script>

<div class="lesson" data-step={name}>
  {#key `${name} ${deal}`}
    {#if step.kind === 'vote'}
      <Voting {view} {step} {asker} />
    {:else if step.kind === 'throw'}
      <Throwing {view} {step} {asker} />
    {:else if step.kind === 'watch' && view.own_pace}
      <Experimenting {view} {step} {asker} />
    {:else if step.kind === 'tables' && deal}
      <Playing {view} {asker} {token} />
    {:else}
      <Resting {view} />
    {/if}
  {/key}
  <aside aria-label={t('class-title')}><Tag {you} {ondoubt} /></aside>
</div>

{#if paused}
  <Dialog title={t('class-pause')} icon="common/icon-pause" dismissible={false}>
    <div class="paused" data-paused>
      <Sprite name="common/icon-eye" size="min(30vmin, 12em)" />
    </div>
    <Bubble guide="common/turtle" picture="common/icon-person" id="error-class-paused" />
    {#snippet footer()}<Tag {you} {ondoubt} />{/snippet}
  </Dialog>
{/if}
{#if isInDoubt}<HandOn {you} {onleave} onclose={() => (isInDoubt = false)} />{/if}

<style>
  /* Every screen keeps clear of a phone's notch, and so of her tag, which is made part of it. */
  .lesson {
    --strip: calc(var(--target-min) + 6px);
    --safe-top: calc(env(safe-area-inset-top, 0px) + var(--strip));
  }

  aside {
    --target: var(--target-min);
    position: fixed;
    top: 0;
    left: 0;
    display: flex;
    justify-content: center;
    width: 100%;
    height: var(--safe-top);
    padding: calc(var(--safe-top) - var(--strip)) var(--gap) 0;
    border-bottom: var(--outline);
    background: var(--cream);
  }

  @media (max-height: 480px) and (orientation: landscape) {
    .lesson {
      --safe-top: env(safe-area-inset-top, 0px);
      --safe-left: calc(env(safe-area-inset-left, 0px) + var(--strip));
    }

    aside {
      width: var(--safe-left);
      height: 100%;
      padding: var(--gap) 0 var(--gap) calc(var(--safe-left) - var(--strip));
      border-right: var(--outline);
      border-bottom: 0;
      writing-mode: vertical-lr;
    }
  }

  .paused {
    display: flex;
    justify-content: center;
  }
</style>
