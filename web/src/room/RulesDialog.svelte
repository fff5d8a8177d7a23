<!-- @component The illustrated rules of an edition: the one given, or the one played in a room. -->
<script lang="ts">
  import { api, ask, inRoom, insist } from '$shared/api';
  import type { Table } from '$shared/editor/editions';
  import { t } from '$shared/text';
  import { Dialog } from '$shared/ui';
  import { faceOf } from '../games';

  let {
    game,
    table,
    code = '',
    onclose,
  }: { game: string; table?: Table; code?: string; onclose: () => void } = $props();

  const played = (signal: AbortSignal) =>
    ask(api.GET('/api/rooms/{code}/edition', { ...inRoom(code), signal }));
</script>

<Dialog title={t(`game-name-${game}`)} icon="common/icon-book" wide {onclose}>
  {#await Promise.all([faceOf(game).load(), table ?? insist(played)]) then [{ Rules }, edition]}
    <Rules table={edition as Table} />
  {:catch}
    <p>{t('error-no-connection')}</p>
  {/await}
</Dialog>
