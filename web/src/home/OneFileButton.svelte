<!-- @component Saves the whole offline app as one file. -->
<script lang="ts">
  import { takeaway } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { download } from '$shared/download';
  import { t } from '$shared/text';
  import { Button, notify } from '$shared/ui';

  const NAME = 'Ulov.html';

  let isPacking = $state(false);

  async function save(): Promise<void> {
    isPacking = true;
    notify(t('file-packing'), { icon: 'common/icon-clock' });
    if (await attempt(async () => download(NAME, await takeaway(NAME))))
      notify(t('file-saved'), { icon: 'common/icon-save' });
    isPacking = false;
  }
</script>

<Button
  icon="common/icon-{isPacking ? 'clock' : 'save'}"
  label={t('file-take')}
  inactive={isPacking}
  onclick={save}
/>
