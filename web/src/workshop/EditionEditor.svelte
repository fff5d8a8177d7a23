<!-- @component The editor of one edition: its name, its game's tabs, and what can be done with it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { isShortcut } from '$shared/input';
  import { unfinished } from '$shared/unfinished';
  import { go, goInstead } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import { errorText, t } from '$shared/text';
  import { Bubble, Button, Choice, notify, Panel, RoundButton, Screen, Sprite, TextField } from '$shared/ui';
  import { faceOf } from '../games';
  import { Draft } from '$shared/editor/draft.svelte';
  import type { OwnEdition, Accepted } from '$shared/editor/editions';
  import type { Editor, Tab } from '$shared/editor/editor';
  import { faultText } from '$shared/editor/faults';
  import type { Limits } from '$shared/editor/requests';
  import OwnReadings from './rulings/OwnReadings.svelte';
  import Rulings from './rulings/Rulings.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import Warnings from './Warnings.svelte';
  import TryoutDialog from './tryout/TryoutDialog.svelte';

  const props: { edition: OwnEdition; editor: Editor; limits: Limits } = $props();
  const { edition, editor, limits } = untrack(() => ({ ...props }));
  const { game } = edition.draft;
  const draft = new Draft(edition, limits);

  const RULINGS: Tab = {
    title: 'workshop-rulings',
    icon: 'common/icon-book',
    keys: ['rulings'],
    View: Rulings,
  };
  const tabs = Object.keys(limits.rulings ?? {}).length > 0 ? [...editor.tabs, RULINGS] : editor.tabs;

  const lastTab = unfinished<number>(`tab-${edition.id}`);
  let tab = $state.raw(tabs[lastTab.read() ?? 0]);
  let tried = $state.raw<Accepted | null>(null);
  let shared = $state.raw<Accepted | null>(null);

  const nameFault = $derived(draft.faultAt('name'));
  const isFaulty = ({ keys }: Tab) => keys.some((key) => draft.faultsWithin(key).length > 0);

  $effect(() => lastTab.keep(tabs.indexOf(tab)));

  $effect(() => {
    if (draft.id === edition.id) return;
    untrack(() => {
      unfinished(`tab-${draft.id}`).keep(lastTab.read());
      notify(t('workshop-forked', { name: draft.table.name }), 'common/icon-copy');
      goInstead('workshop', draft.id);
    });
  });

  /** Acts on the edition if the engine accepts it, and otherwise shows where it is not. */
  async function whenAccepted(act: (accepted: Accepted) => void): Promise<void> {
    const accepted = await draft.accepted();
    if (accepted) return act(accepted);
    play('no');
    notify(draft.trouble ? errorText(draft.trouble) : t('workshop-mend-first'), 'common/icon-warning');
    if (!isFaulty(tab)) tab = tabs.find(isFaulty) ?? tab;
    await tick();
    document.querySelector('main [role=alert]')?.scrollIntoView({ block: 'nearest' });
  }

  function save(accepted: Accepted): void {
    if (draft.save(accepted)) notify(t('workshop-saved-note'), 'common/icon-check');
    else notify(t('workshop-not-saved'), 'common/icon-warning');
  }

  function setUp(accepted: Accepted, ...path: string[]): void {
    draft.save(accepted);
    go('new', game, draft.id, ...path);
  }

  function revert(): void {
    draft.revert();
    // Its button is about to go, and the focus with it.
    document.querySelector<HTMLElement>('.tabs :checked')?.focus();
  }

  function undoByKey(event: KeyboardEvent): void {
    if (!isShortcut(event, 'z') || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    draft.undo();
  }
</script>

<svelte:window onkeydown={undoByKey} />

<Screen title={t('workshop-title')} onback={() => go('workshop')} width="64em" fromTop>
  {#snippet actions()}
    <RoundButton
      icon="common/icon-undo"
      label={t('workshop-undo')}
      inactive={!draft.canUndo}
      onclick={() => draft.undo()}
    />
    <RoundButton
      icon="common/icon-print"
      label={t('workshop-share')}
      onclick={() => whenAccepted((accepted) => (shared = accepted))}
    />
  {/snippet}

  <div class="editor stack" style:--across={tabs.length > 5 ? 3 : 5} data-faults={draft.faults.length}>
    <Panel class="tabs" tone="wood">
      <Choice
        label={t('workshop-parts')}
        hideLabel
        tileWidth="var(--tab-width)"
        options={tabs.map((each) => ({ value: each, label: t(each.title) }))}
        bind:value={tab}
      >
        {#snippet picture({ value })}
          <Sprite name={value.icon} size="calc(var(--target) * 0.7)" />
          {#if isFaulty(value)}
            <span class="warning roundel">
              <Sprite name="common/icon-warning" label={t('workshop-has-fault')} />
            </span>
          {/if}
        {/snippet}
      </Choice>
    </Panel>
    <Panel>
      <div class="top side-by-side">
        <TextField
          label={t('workshop-name')}
          hideLabel
          placeholder={t('workshop-name')}
          error={nameFault && faultText(nameFault, t('workshop-name'))}
          bind:value={() => draft.table.name, (name) => draft.edit((table) => (table.name = name), 'name')}
        />
        <Bubble guide={faceOf(game).guide} id="guide-{tab.title}" />
      </div>
      {#if draft.trouble}<p class="alarm" role="alert">{errorText(draft.trouble)}</p>{/if}
      <tab.View {draft} />
      <Warnings warnings={draft.warnings} {tabs} />
      {#if draft.saved && draft.isChanged}
        <div class="revert">
          <Button icon="common/icon-again" label={t('workshop-revert')} onclick={revert} />
        </div>
      {/if}
    </Panel>
  </div>

  {#snippet footer()}
    <div class="actions">
      <Button
        icon="common/bot-medium"
        label={t('workshop-try')}
        onclick={() => whenAccepted((accepted) => (tried = accepted))}
      />
      <Button
        icon={draft.isChanged ? 'common/icon-save' : 'common/icon-check'}
        label={t(draft.isChanged ? 'workshop-save' : 'workshop-saved')}
        onclick={() => whenAccepted(save)}
      />
      <Button
        icon="common/icon-play"
        label={t('setup-play')}
        tone={draft.faults.length ? 'cream' : 'sun'}
        onclick={() => whenAccepted(setUp)}
      />
    </div>
  {/snippet}
</Screen>

{#if tried}<TryoutDialog accepted={tried} fewest={limits.numbers.players[0]} onclose={() => (tried = null)}>
    <OwnReadings table={tried.table} />
    <Warnings warnings={draft.warnings} {tabs} />
  </TryoutDialog>{/if}
{#if shared}
  {const accepted = $derived(shared)}
  <ShareDialog
    table={accepted.table}
    onguest={(guest) => setUp(accepted, guest)}
    onclose={() => (shared = null)}
  />
{/if}

<style>
  .editor {
    --target: clamp(48 * var(--px), 7.4vmin, 64px);
    --gap-large: clamp(10px, 2vmin, 20px);
    --tab-width: max(100% / (var(--across) + 1), 48px);
    align-content: start;
  }

  .editor :global(.tabs) {
    --text-small: clamp(0.75rem, 2.1vmin, 1rem);
    padding: var(--gap) var(--gap-small) calc(var(--gap) + 4px);
  }

  .top {
    --column: 15em;
    align-items: center;
    gap: var(--gap);
    font-size: var(--text-small);
  }

  @media (min-width: 700px) {
    .editor {
      --tab-width: 100%;
      grid-template-columns: 5.8em minmax(0, 1fr);
      align-content: stretch;
    }

    .editor :global(.tabs) {
      align-self: start;
    }

    .top {
      grid-template-columns: 2fr 3fr;
    }
  }

  .warning {
    --diameter: 1.8em;
    top: 2px;
    left: 2px;
    padding: 2px;
    background: var(--jelly-pink-pale);
    border-color: var(--alarm);
  }

  .revert {
    align-self: center;
    font-size: var(--text-small);
  }

  .actions {
    --target: clamp(48 * var(--px), 9vmin, 68px);
    display: flex;
    justify-content: center;
    gap: var(--gap);
    width: 100%;
  }

  @media (max-width: 520px) {
    .actions :global(button) {
      flex: 1;
      flex-direction: column;
      gap: 0;
      padding-inline: 0;
      font-size: var(--text-small);
    }
  }
</style>
