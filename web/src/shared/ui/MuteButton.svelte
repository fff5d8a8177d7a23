<script lang="ts">
  import { changeSettings, settings } from '../settings.svelte';
  import { play } from '../sound';
  import { t } from '../text';
  import RoundButton from './RoundButton.svelte';

  function toggle(): void {
    changeSettings({ muted: !settings.muted });
    play('tap');
  }
</script>

<RoundButton
  icon={settings.muted ? 'common/icon-mute' : 'common/icon-sound'}
  label={settings.muted ? t('common-unmute') : t('common-mute')}
  sound={null}
  onclick={toggle}
/>
