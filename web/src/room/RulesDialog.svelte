<!-- @component The illustrated rules: of the edition given, or of the game that is played in a room. -->
<script lang="ts">
  import { api, ask, inRoom, insist, type Snapshot } from '$shared/api';
  import type { Table } from '$shared/editor/editions';
  import HouseRules from '$shared/table/HouseRules.svelte';
  import RuleStep from '$shared/table/RuleStep.svelte';
  import { t } from '$shared/text';
  import { Dialog, Sprite } from '$shared/ui';
  import { passTo } from '$shared/saves/classes';
  import { faceOf } from '../games';

  interface Props {
    game: string;
    table?: Table;
    played?: Snapshot;
    /** With a `table`: the game that is being set up on it. */
    planned?: Promise<Snapshot>;
    onclose: () => void;
  }

  let { game, table, played, planned, onclose }: Props = $props();

  const code = $derived(played?.code ?? '');
  const face = $derived(faceOf(game));
  const editionOfRoom = (signal: AbortSignal) =>
    ask(api.GET('/api/rooms/{code}/edition', { ...inRoom(code, passTo(code)), signal }));
</script>

<Dialog title={t(`game-name-${game}`)} icon="common/icon-book" wide {onclose}>
  {#await Promise.all( [face.load(), table ?? insist(editionOfRoom), planned] ) then [{ Rules }, edition, foreseen]}
    {const told = $derived(played ?? foreseen)}
    <RuleStep title={t('story-title')} text={t(`game-story-${game}`)}>
      <span class="cover layer"><Sprite name="{game}/cover" /></span>
    </RuleStep>
    {#if told?.race}<HouseRules {game} prize={face.prize} played={told} />{/if}
    <Rules table={edition as Table} played={told} />
    {#if !told?.race}<HouseRules {game} prize={face.prize} played={told} />{/if}
  {:catch}
    <p>{t('error-no-connection')}</p>
  {/await}
</Dialog>

<style>
  .cover > :global(img[data-sprite]) {
    object-fit: cover;
  }
</style>
