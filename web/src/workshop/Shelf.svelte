<!-- @component One's own editions, and the ways to begin another. -->
<script lang="ts">
  import { problemOf, type Problem } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { catalog, editionEmblem, editionName, type GameOffer } from '$shared/catalog';
  import { envelopeIn } from '$shared/envelope';
  import { go } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import { errorText, t } from '$shared/text';
  import { Bubble, Button, Dialog, FileButton, notify, Panel, Screen, Sprite } from '$shared/ui';
  import {
    addEdition,
    deleteEdition,
    ownEditions,
    type OwnEdition,
    type Table,
  } from '$shared/editor/editions';
  import { readEdition, verdictOn } from '$shared/editor/requests';
  import ShelfBox from './ShelfBox.svelte';

  const LONGEST_TEXT = 64_000;

  let offers = $state.raw<GameOffer[]>([]);
  const editions = $derived(ownEditions());
  let doomed = $state.raw<OwnEdition | null>(null);
  let refused = $state.raw<{ name: string; problem: Problem } | null>(null);

  void attempt(async () => (offers = await catalog()));

  function startFrom(table: Table): void {
    const names = new Set(ownEditions().map(({ draft }) => draft.name));
    let number = 1;
    while (names.has(t('workshop-new-name', { number }))) number += 1;
    go('workshop', addEdition({ ...table, name: t('workshop-new-name', { number }) }).id);
  }

  async function open(file: File): Promise<void> {
    // A link that was too long for a message comes as a file of one line.
    const text = await file.slice(0, LONGEST_TEXT).text();
    const envelope = !text.trim().includes('\n') && envelopeIn(text);
    if (envelope) return go('open', envelope);
    try {
      const table = await readEdition(file);
      const mostPlayers = (await verdictOn(table)).most_players;
      go('workshop', addEdition(table, { table, mostPlayers }).id);
    } catch (error) {
      refused = { name: file.name, problem: problemOf(error) };
    }
  }

  function throwAway({ id }: OwnEdition): void {
    deleteEdition(id);
    doomed = null;
    notify(t('workshop-deleted'), 'common/icon-bin');
    // The button that had the focus has gone with its box.
    setTimeout(() => document.querySelector('h1')?.focus());
  }
</script>

<Screen title={t('workshop-title')} emblem="common/workshop" onback={() => go('grown-ups')} width="56em">
  {#if editions.length}
    <Panel title={t('workshop-ours')} icon="common/edition-own" tone="wood">
      <ul class="boxes">
        {#each editions as edition (edition.id)}
          <ShelfBox {edition} oncopy={() => startFrom(edition.draft)} ondelete={() => (doomed = edition)} />
        {/each}
      </ul>
    </Panel>
  {:else}
    <Bubble guide="common/seal-joy" picture="common/icon-brush" id="workshop-prompt" />
  {/if}
  <div class="games side-by-side">
    {#each offers as { game, editions: shipped } (game)}
      <Panel title={t('workshop-start-from', { game: t(`game-name-${game}`) })}>
        <div class="starts">
          {#each shipped as { name, table } (name)}
            <button
              class="picture-tile"
              type="button"
              data-start="{game}-{name}"
              onclick={() => {
                play('tap');
                startFrom(table as Table);
              }}
            >
              <Sprite name={editionEmblem(game, name)} size="var(--target)" />
              {editionName(game, name)}
              <Sprite
                name="common/icon-plus"
                size="1.3em"
                inset="var(--gap-small) var(--gap-small) auto auto"
              />
            </button>
          {/each}
        </div>
      </Panel>
    {/each}
  </div>
  {#snippet footer()}
    <FileButton label={t('workshop-import')} onfile={open} />
  {/snippet}
</Screen>

{#if doomed}
  {const edition = $derived(doomed)}
  <Dialog title={t('workshop-delete')} icon="common/icon-bin" onclose={() => (doomed = null)}>
    <p class="quote"><bdi>{edition.draft.name}</bdi></p>
    <p>{t('workshop-delete-warning')}</p>
    {#snippet footer()}
      <Button icon="common/icon-bin" label={t('games-delete-yes')} onclick={() => throwAway(edition)} />
      <Button icon="common/icon-check" label={t('games-keep')} tone="sun" onclick={() => (doomed = null)} />
    {/snippet}
  </Dialog>
{/if}
{#if refused}
  <Dialog title={t('workshop-import-refused')} icon="common/cheer-oops" onclose={() => (refused = null)}>
    <p class="quote"><bdi>{refused.name}</bdi></p>
    <p role="alert">{errorText(refused.problem)}</p>
  </Dialog>
{/if}

<style>
  .games {
    align-items: start;
  }

  .boxes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13em, 100%), 1fr));
    gap: var(--gap);
  }

  .starts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap);
  }

  button {
    padding: var(--gap-small);
  }

  p {
    font-weight: 700;
  }

  .quote {
    font-size: var(--text-large);
    font-weight: 900;
  }
</style>
