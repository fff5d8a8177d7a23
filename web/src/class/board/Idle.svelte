<!-- @component The projector between two meetings. It shows no pupil, and her own computer can begin from here. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schema } from '$shared/api';
  import { savedClass } from '$shared/saves/classes';
  import { showSecondLanguage } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import type { ClassLine } from '../line.svelte';
  import { ANIMALS, classTitle } from '../signs';
  import BeginButton from '../teacher/BeginButton.svelte';
  import { Leader } from '../teacher/leader';
  import Frame from './Frame.svelte';

  let { view, line }: { view: Schema['ProjectorView']; line: ClassLine } = $props();

  const { code, teacher } = untrack(() => savedClass(view.code));

  showSecondLanguage(() => view.stage.second_language);
</script>

{#snippet footer()}
  {#if teacher}<BeginButton leader={new Leader(code, teacher, line)} after={view.met_at} />{/if}
{/snippet}

<Frame line={{ id: 'meeting-soon' }} {footer}>
  <div class="centred-column">
    <strong><bdi>{classTitle(view)}</bdi></strong>
    <p class="centred-row">
      {#each ANIMALS as animal (animal)}<Sprite name="class/{animal}" size="min(16cqw, 22cqh)" />{/each}
    </p>
  </div>
</Frame>

<style>
  div {
    justify-content: space-evenly;
    height: 100%;
    text-align: center;
  }

  strong {
    font-size: 2.4em;
    overflow-wrap: break-word;
  }

  p {
    max-width: calc(5 * (min(16cqw, 22cqh) + var(--gap)));
  }
</style>
