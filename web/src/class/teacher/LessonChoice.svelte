<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import Paths from '../lessons/Paths.svelte';
  import type { BoardView } from '../line.svelte';
  import type { Leader } from './leader';

  interface Props {
    view: BoardView;
    meetings?: readonly Schema['ListedMeeting'][];
    leader: Leader;
  }

  let { view, meetings, leader }: Props = $props();
</script>

<fieldset role="radiogroup">
  <legend>{t('class-which-lesson')}</legend>
  <Paths {meetings} chosen={view.stage.lesson} onchoose={(lesson) => leader.set({ lesson })} />
</fieldset>

<style>
  legend {
    margin-bottom: var(--gap);
    font-weight: 900;
  }
</style>
