<!-- @component An edition that has come in a link. Nothing is drawn of it, or saved, until the engine has checked it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { problemOf } from '$shared/api';
  import type { Accepted, Table } from '$shared/editor/editions';
  import { addRebuses } from '$shared/rebus/rebus';
  import { go, goInstead } from '$shared/route.svelte';
  import { errorText, t } from '$shared/text';
  import { Bubble, Button, fitted, Panel, Screen } from '$shared/ui';
  import { editorOf } from '../games/editors';
  import EngineProgress from '../offline/EngineProgress.svelte';
  import { boxFrom, checked, shelve } from '../workshop/link';
  import rebuses from './rebus.ftl?raw';

  addRebuses(rebuses);

  const props: { sent: Table } = $props();
  const sent = untrack(() => props.sent);
  const known = boxFrom(sent);

  let accepted = $state.raw<Accepted>();
  let refusal = $state.raw<ReturnType<typeof problemOf>>();

  checked(sent).then(
    (found) => (accepted = found),
    (error) => (refusal = problemOf(error)),
  );

  function play(): void {
    const { id, saved } = shelve(sent, accepted!);
    if (saved) goInstead('new', sent.game, id);
    else goInstead('workshop', id);
  }

  function keep(): void {
    shelve(sent, accepted!);
    goInstead('workshop');
  }
</script>

<Screen title={t('box-link-title')} emblem="common/edition-own" onback={() => go()} width="32em">
  {#if refusal}
    <Bubble guide="common/seal-brave" picture="common/cheer-oops" id="error-box-link-refused" />
    <Panel><p class="alarm" role="alert">{errorText(refusal)}</p></Panel>
  {:else}
    <Bubble
      guide="common/seal-joy"
      picture="common/edition-own"
      id={known ? 'box-link-known' : 'box-link-new'}
    />
    {#if accepted}
      {const { table } = $derived(accepted)}
      {const Preview = $derived(editorOf(table.game)?.Preview)}
      <Panel tone="wood">
        <div class="box framed stack" data-box>
          <span class="preview">
            {#if Preview}<Preview {table} />{/if}
          </span>
          <h2><bdi {@attach fitted}>{known?.draft.name ?? table.name}</bdi></h2>
          <p class="small-print">{t(`game-name-${table.game}`)}</p>
        </div>
      </Panel>
    {:else}
      <EngineProgress />
    {/if}
  {/if}
  {#snippet footer()}
    {#if accepted}
      <Button icon="common/workshop" label={t(known ? 'workshop-title' : 'box-link-keep')} onclick={keep} />
      <Button
        icon="common/icon-play"
        label={t('box-link-play')}
        tone="sun"
        size="main"
        suggested
        onclick={play}
      />
    {/if}
  {/snippet}
</Screen>

<style>
  .box {
    gap: var(--gap-small);
    padding: var(--gap-small);
    background: var(--cream);
    text-align: center;
  }

  .preview {
    height: min(10em, 28vh);
    overflow: hidden;
    border-radius: calc(var(--radius-small) - 4px);
    background: var(--sea);
  }

  bdi {
    display: block;
  }
</style>
