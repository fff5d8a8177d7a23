<script lang="ts">
  import { t } from '$shared/text';
  import { Bubble, Screen } from '$shared/ui';
</script>

<Screen title={t('app-name')} emblem="common/logo">
  <div data-table-closed><Bubble guide="common/seal" picture="common/icon-moon" id="computer-closed" /></div>
</Screen>
