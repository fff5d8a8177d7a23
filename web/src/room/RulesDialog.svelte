<script lang="ts">
  import type { Facts } from '$shared/api';
  import { t } from '$shared/text';
  import { Dialog } from '$shared/ui';
  import { faceOf } from '../games';

  let { game, view, onclose }: { game: string; view?: Facts; onclose: () => void } = $props();
</script>

<Dialog title={t(`game-name-${game}`)} icon="common/icon-book" wide {onclose}>
  {#await faceOf(game).load() then { Rules }}
    <Rules {view} />
  {:catch}
    <p>{t('error-no-connection')}</p>
  {/await}
</Dialog>
