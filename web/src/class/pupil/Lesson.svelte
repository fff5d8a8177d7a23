<!-- @component The step that the teacher has chosen, on a pupil's device. -->
<script lang="ts">
  import { hush } from '$shared/speech';
  import { t } from '$shared/text';
  import { Bubble, Dialog, Sprite } from '$shared/ui';
  import type { ClassLine, PupilView } from '../line.svelte';
  import { saveClass } from '../saved';
  import { Asker } from './asker';
  import Resting from './Resting.svelte';
  import Seat from './Seat.svelte';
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

  const { step, code, paused, deal } = $derived(view);
  const name = $derived(step.name);
  const asker = $derived(new Asker(code, token, line));

  $effect(() => {
    const note = () => saveClass(code, { attendedAt: name === 'end' ? 0 : Date.now() });
    note();
    const noting = setInterval(note, NOTE_EVERY_MS);
    return () => {
      clearInterval(noting);
      hush();
    };
  });
</script>

<div data-step={name}>
  {#key `${name} ${deal}`}
    {#if step.kind === 'vote'}
      <Voting {view} {step} {asker} />
    {:else if step.kind === 'throw'}
      <Throwing {view} {step} {asker} />
    {:else if step.kind === 'tables' && deal}
      <Seat {view} {asker} {token} />
    {:else}
      <Resting {view} {onleave} />
    {/if}
  {/key}
</div>

{#if paused}
  <Dialog title={t('class-pause')} icon="common/icon-pause" dismissible={false}>
    <div class="paused" data-paused>
      <Sprite name="common/icon-eye" size="min(30vmin, 12em)" />
    </div>
    <Bubble guide="common/turtle" picture="common/icon-person" id="error-class-paused" />
  </Dialog>
{/if}

<style>
  .paused {
    display: flex;
    justify-content: center;
  }
</style>
