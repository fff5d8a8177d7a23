<!-- @component Saves the worksheet as a PDF. Only a server can make one. -->
<script lang="ts">
  import { api, ask } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { language, t } from '$shared/text';
  import { Button } from '$shared/ui';

  /** Safari reads the file's address only after asking where to save. */
  const KEPT_MS = 60_000;

  let isMaking = $state(false);

  async function download(): Promise<void> {
    const paper = /-(US|CA|MX)$/i.test(navigator.language) ? 'letter' : 'a4';
    const body = { game: 'jelly', booklet: 'worksheet', language: language(), paper } as const;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(await ask(api.POST('/api/print', { body, parseAs: 'blob' })));
    link.download = 'ulov-worksheet.pdf';
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
  }

  async function save(): Promise<void> {
    isMaking = true;
    await attempt(download);
    isMaking = false;
  }
</script>

<Button
  icon="common/icon-print"
  label={t(isMaking ? 'lab-teacher-worksheet-wait' : 'lab-teacher-worksheet')}
  tone="sea"
  inactive={isMaking}
  onclick={save}
/>
