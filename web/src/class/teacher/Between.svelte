<!-- @component The desk between two meetings. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Panel } from '$shared/ui';
  import type { TeacherView } from '../line.svelte';
  import PastMeetings from './PastMeetings.svelte';

  let { view }: { view: TeacherView } = $props();
</script>

<Panel title={t('meeting-not-begun')} icon="common/icon-clock">
  <p class="prose">{t('meeting-begin-about')}</p>
</Panel>
{#if view.meetings.length}
  <Panel title={t('meeting-latest')} icon="common/icon-book"><PastMeetings {view} most={3} /></Panel>
{/if}
