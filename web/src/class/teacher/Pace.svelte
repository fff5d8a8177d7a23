<!-- @component Whether an experiment is done on each device, or together on the projector. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { Switch } from '$shared/ui';
  import type { Leader } from './leader';

  let { stage, leader }: { stage: Schema['Stage']; leader: Leader } = $props();
</script>

<Switch
  icon="common/icon-tv"
  label={t('unit-together')}
  bind:checked={() => !stage.own_pace, (isTogether) => leader.set({ own_pace: !isTogether })}
/>
