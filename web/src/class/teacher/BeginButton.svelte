<script lang="ts">
  import { t } from '$shared/text';
  import { Button } from '$shared/ui';
  import type { Leader } from './leader';

  let { leader, after }: { leader: Leader; after: number | null } = $props();
</script>

<Button
  icon="common/icon-play"
  label={t('meeting-begin')}
  tone="sun"
  data-begin
  onclick={() => leader.meet(after)}
/>
