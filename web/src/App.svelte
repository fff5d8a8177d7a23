<script lang="ts">
  import { t } from '$shared/text';
  import { Screen } from '$shared/ui';
</script>

<Screen title={t('app-name')} />
