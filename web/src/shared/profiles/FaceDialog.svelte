<script lang="ts">
  import { t } from '../text';
  import { Dialog } from '../ui';
  import FacePicker from './FacePicker.svelte';

  let { isNew, onclose }: { isNew?: boolean; onclose: () => void } = $props();
</script>

<Dialog title={t('profile-title')} icon="common/icon-person" {onclose}>
  <FacePicker {isNew} onpicked={onclose} />
</Dialog>
