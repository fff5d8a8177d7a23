<!-- @component How a game by link begins, and where its links are pasted. -->
<script lang="ts">
  import { editionEmblem } from '$shared/catalog';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Dialog } from '$shared/ui';
  import { GAMES } from '../../games';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('link-title')} icon="common/letter" {onclose}>
  <p>{t('link-far-note')}</p>
  {#each GAMES as game (game)}
    <Button
      icon={editionEmblem(game, 'classic')}
      label={t(`game-name-${game}`)}
      tone="sun"
      wide
      onclick={() => go('new', game, 'far')}
    />
  {/each}
  <Button icon="common/icon-copy" label={t('link-paste-other')} wide onclick={() => go('open')} />
</Dialog>
