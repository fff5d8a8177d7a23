<!-- @component The illustrated rules of an edition: the one given, or the one played in a room. -->
<script lang="ts">
  import { api, ask, inRoom, insist } from '$shared/api';
  import type { Table } from '$shared/editor/editions';
  import { helpText } from '$shared/catalog';
  import RuleStep from '$shared/table/RuleStep.svelte';
  import { t } from '$shared/text';
  import { Dialog, Sprite } from '$shared/ui';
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
    {#await Promise.all([1, 2, 3].map((level) => helpText(game, level))) then levels}
      <RuleStep
        title={t('help-title')}
        text={levels.map((text, at) => `${t(`help-level-${at + 1}`)}. ${text}`).join('\n')}
        ruling={t('help-fair')}
      >
        <Sprite name="house/help-2" />
      </RuleStep>
    {/await}
    <RuleStep title={t('together-title')} text={t(`game-together-${game}`)} ruling={t('together-house')}>
      <Sprite name="{game}/rival" />
    </RuleStep>
  {:catch}
    <p>{t('error-no-connection')}</p>
  {/await}
</Dialog>
