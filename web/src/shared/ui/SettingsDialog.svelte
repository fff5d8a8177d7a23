<script lang="ts">
  import { changeSettings, settings, SPEEDS, type Speed } from '../settings.svelte';
  import { chooseLanguage, LANGUAGE_OPTIONS, t, type Language } from '../text';
  import Choice from './Choice.svelte';
  import Dialog from './Dialog.svelte';
  import { notify } from './notices.svelte';
  import Switch from './Switch.svelte';
  import VoiceSettings from './VoiceSettings.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const SPEED_ICONS: Record<Speed, string> = {
    slow: 'common/icon-snail',
    normal: 'common/icon-play',
    fast: 'common/icon-rabbit',
    instant: 'common/icon-skip',
  };

  const languages = $derived([...LANGUAGE_OPTIONS, { value: null, label: t('settings-language-device') }]);

  const speeds = $derived(
    SPEEDS.map((speed) => ({ value: speed, label: t(`settings-speed-${speed}`), icon: SPEED_ICONS[speed] })),
  );

  /** Runs ahead of the setting while a language is being fetched. */
  let wanted = $derived(settings.language);

  async function switchLanguage(choice: Language | null): Promise<void> {
    if (await chooseLanguage(choice)) return;
    wanted = settings.language;
    notify(t('settings-language-failed'), 'common/icon-globe');
  }
</script>

<Dialog title={t('settings-title')} icon="common/icon-settings" {onclose}>
  <Choice
    label={t('settings-language')}
    options={languages}
    tileWidth="6.6em"
    bind:value={wanted}
    onchange={switchLanguage}
  />
  <div>
    <Switch
      label={t('settings-sound')}
      icon="common/icon-sound"
      bind:checked={() => !settings.muted, (on) => changeSettings({ muted: !on })}
    />
    <Switch
      label={t('settings-speech')}
      icon="common/icon-speak"
      bind:checked={
        () => settings.speech && !settings.muted,
        (on) => changeSettings(on ? { speech: true, muted: false } : { speech: false })
      }
    />
  </div>
  <Choice
    label={t('settings-speed')}
    options={speeds}
    tileWidth="6.6em"
    bind:value={() => settings.speed, (speed) => changeSettings({ speed })}
  />
  <VoiceSettings />
</Dialog>
