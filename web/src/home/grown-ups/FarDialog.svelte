<!-- @component How a game by link begins, and where its links are pasted. -->
<script lang="ts">
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Dialog } from '$shared/ui';
  import FarGames from '../../offline/FarGames.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('link-title')} icon="common/letter" {onclose}>
  <p>{t('link-far-note')}</p>
  <FarGames />
  <Button icon="common/icon-copy" label={t('link-paste-other')} wide onclick={() => go('open')} />
</Dialog>
