<!-- @component One of one's own editions on the shelf. -->
<script lang="ts">
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { fitted, RoundButton, Sprite } from '$shared/ui';
  import { hasUnsavedChanges, type OwnEdition } from '$shared/editor/editions';
  import { editorOf } from '../games/editors';
  import OwnReadings from './rulings/OwnReadings.svelte';

  interface Props {
    edition: OwnEdition;
    oncopy: () => void;
    ondelete: () => void;
  }

  let { edition, oncopy, ondelete }: Props = $props();

  const { id, draft, saved } = $derived(edition);
  const { game } = $derived(draft);
  const name = $derived(draft.name.trim() || t('workshop-nameless'));
  const Preview = $derived(editorOf(game)?.Preview);
</script>

<li class="framed">
  <button type="button" class="open" onclick={() => go('workshop', id)}>
    <span class="preview">
      {#if Preview}<Preview table={draft} />{/if}
    </span>
    <span class="pencil roundel"><Sprite name="common/icon-brush" label={t('setup-change')} /></span>
    <bdi {@attach fitted}>{name}</bdi>
    <small class="small-print">
      {t(`game-name-${game}`)}
      {#if hasUnsavedChanges(edition)}· {t(saved ? 'workshop-changed' : 'workshop-draft')}{/if}
    </small>
    <OwnReadings table={draft} />
  </button>
  <div class="actions">
    <RoundButton icon="common/icon-bin" label={t('workshop-delete-named', { name })} onclick={ondelete} />
    <RoundButton icon="common/icon-copy" label={t('workshop-copy-named', { name })} onclick={oncopy} />
    {#if saved}
      <RoundButton
        icon="common/icon-play"
        label={t('workshop-play-named', { name })}
        tone="sun"
        onclick={() => go('new', game, id)}
      />
    {/if}
  </div>
</li>

<style>
  li {
    --target: clamp(48 * var(--px), 8vmin, 60px);
    display: flex;
    flex-direction: column;
    gap: var(--gap-small);
    padding: var(--gap-small);
    background: var(--cream);
  }

  .open {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 2px;
    border-radius: var(--radius-small);
  }

  .preview {
    display: block;
    width: 100%;
    height: 5em;
    overflow: hidden;
    border-radius: calc(var(--radius-small) - 4px);
    background: var(--sea);
  }

  .pencil {
    --diameter: 1.8em;
    top: 4px;
    right: 4px;
    padding: 3px;
  }

  bdi,
  small {
    width: 100%;
  }

  .actions {
    display: flex;
    justify-content: center;
    gap: var(--gap);
  }
</style>
