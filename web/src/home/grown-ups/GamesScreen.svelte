<!-- @component Every kept game, unfinished and finished. -->
<script lang="ts">
  import type { Summary } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, Dialog, Panel, RoundButton, Screen } from '$shared/ui';
  import { Listing, lookAgain } from '../listing.svelte';
  import SavedGame from './SavedGame.svelte';
  import { canDelete, foremost, isDone, throwAway } from '../shelf';

  const PAGE = 50;

  let most = $state(PAGE);
  let doomed = $state<string>();

  const listing = new Listing(() => most);
  const shelf = $derived(listing.shelf && foremost(listing.shelf.games));
  const damaged = $derived(listing.shelf?.damaged ?? []);

  async function confirm(code: string): Promise<void> {
    doomed = undefined;
    await attempt(() => throwAway(code));
    lookAgain();
  }
</script>

{#snippet list(title: string, icon: string, summaries: Summary[])}
  {#if summaries.length}
    <Panel {title} {icon} tone="ice">
      <ul class="stack">
        {#each summaries as summary (summary.code)}
          <li>
            <SavedGame {summary} />
            <RoundButton
              icon="common/icon-bin"
              label={t('games-delete')}
              onclick={() => (doomed = summary.code)}
            />
          </li>
        {/each}
      </ul>
    </Panel>
  {/if}
{/snippet}

<Screen title={t('games-title')} onback={() => go('grown-ups')}>
  {#if damaged.length}
    <Panel title={t('games-damaged')} icon="common/icon-warning">
      <ul class="stack">
        {#each damaged as code (code)}
          <li data-damaged={code}>
            <p>{t('games-damaged-one', { code })}</p>
            <RoundButton icon="common/icon-bin" label={t('games-delete')} onclick={() => (doomed = code)} />
          </li>
        {/each}
      </ul>
    </Panel>
  {/if}
  {#if shelf?.length === 0}
    <Bubble guide="common/turtle" picture="common/icon-cup" id="games-none" />
  {:else if shelf}
    {@render list(
      t('games-unfinished'),
      'common/icon-moon',
      shelf.filter((game) => !isDone(game)),
    )}
    {@render list(t('games-finished'), 'common/icon-cup', shelf.filter(isDone))}
  {/if}
  {#snippet footer()}
    {#if shelf && shelf.length > most - PAGE / 2}
      <Button icon="common/icon-plus" label={t('games-older')} onclick={() => (most += PAGE)} />
    {/if}
    <Button icon="common/icon-open" label={t('games-open-record')} onclick={() => go('review')} />
  {/snippet}
</Screen>

{#if doomed}
  {const code = $derived(doomed)}
  <Dialog title={t('games-delete')} icon="common/icon-bin" onclose={() => (doomed = undefined)}>
    <p>{canDelete(code) ? t('games-delete-for-all') : t('games-delete-here')}</p>
    {#snippet footer()}
      <Button icon="common/icon-bin" label={t('games-delete-yes')} onclick={() => confirm(code)} />
      <Button
        icon="common/icon-check"
        label={t('games-keep')}
        tone="sun"
        onclick={() => (doomed = undefined)}
      />
    {/snippet}
  </Dialog>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--gap-small);
  }

  li p {
    flex: 1;
  }
</style>
