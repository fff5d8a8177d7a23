<!-- @component The class's door, and the names and the second language on the projector. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { Switch } from '$shared/ui';
  import SecondLanguage from '$shared/ui/SecondLanguage.svelte';
  import type { Leader } from './leader';

  let { stage, leader }: { stage: Schema['Stage']; leader: Leader } = $props();
</script>

<Switch
  icon="common/icon-lock"
  label={t('class-door-shut')}
  bind:checked={() => !stage.door_open, (isShut) => leader.set({ door_open: !isShut })}
/>
<Switch
  icon="common/icon-eye-closed"
  label={t('class-hide-names')}
  bind:checked={() => !!stage.names_hidden, (names_hidden) => leader.set({ names_hidden })}
/>
<SecondLanguage
  label={t('second-on-projector')}
  bind:value={() => stage.second_language ?? '', (second_language) => leader.set({ second_language })}
/>
