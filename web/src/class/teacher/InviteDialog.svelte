<!-- @component The class's code, for a latecomer, and how another computer becomes its projector. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Dialog } from '$shared/ui';
  import Invitation from '../../party/Invitation.svelte';
  import type { TeacherView } from '../line.svelte';

  let { view, onclose }: { view: TeacherView; onclose: () => void } = $props();
</script>

<Dialog title={t('class-invite')} icon="common/icon-qr" wide {onclose}>
  <Invitation code={view.code} screen="class" />
  <p>{t('class-other-projector')}</p>
</Dialog>

<style>
  p {
    font-weight: 600;
  }
</style>
