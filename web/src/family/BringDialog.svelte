<!-- @component What is in an opened file, and where each child goes. Nothing changes until it is accepted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { editionsIn, keepEdition } from '$shared/editor/editions';
  import { LESSON_VERSIONS } from '$shared/editor/lessons';
  import { MOST_PROFILES, profileName, profiles } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import ProfileChoice from '$shared/profiles/ProfileChoice.svelte';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Button, Dialog, fitted, notify, Switch } from '$shared/ui';
  import { arrivalsIn, bring, type Arrival, type Choices } from './bringing';
  import { MOST_MEGABYTES, type Contents, type FileFault } from './file';
  import { bringGames } from './waiting';

  interface Props {
    name: string;
    contents: Contents | FileFault;
    onclose: (isBrought: boolean) => void;
  }

  let { name, contents, onclose }: Props = $props();

  const { sheets, games, refused } = untrack(() =>
    typeof contents === 'string' ? { sheets: new Map(), games: [], refused: [] } : contents,
  );
  const arrivals = arrivalsIn(sheets);
  const others = profiles().filter(
    ({ id }) => !arrivals.some(({ profile, here }) => (here ?? profile).id === id),
  );
  const editions = editionsIn(sheets);
  const counts = { editions: editions.length, games: games.length };
  const lessons = LESSON_VERSIONS.in(sheets);
  const deleted = $state(
    [
      ...editions.map(({ edition, isDeleted }) => ({
        kind: 'edition',
        name: edition.draft.name,
        isDeleted,
        keep: () => keepEdition(edition),
      })),
      ...lessons.map(({ id, version, isDeleted }) => ({
        kind: 'lesson',
        name: version.lesson.title || '…',
        isDeleted,
        keep: () => LESSON_VERSIONS.keep(id, version),
      })),
    ].flatMap(({ isDeleted, ...each }) => (isDeleted ? [{ ...each, isWanted: false }] : [])),
  );
  const choices = $state<Choices>({});
  const bringing = new Task();
  let failure = $state<string>();

  /** No two children of a file can be one child here. */
  const candidatesFor = (own: string) =>
    others.filter(({ id }) => choices[own] === id || !Object.values(choices).includes(id));

  function outcomeOf({ profile, standing }: Arrival): string {
    if (standing === 'new') return choices[profile.id] ? t('family-joined') : t('family-added');
    return t(`family-standing-${standing}`);
  }

  async function accept(): Promise<void> {
    const outcome = bring(sheets, choices);
    const wanted = deleted.filter(({ isWanted }) => isWanted && outcome === 'brought');
    const isKept = wanted.every(({ keep }) => keep());
    if (outcome === 'unsaved' || !isKept) failure = t('family-unsaved');
    else if (outcome === 'no-room') failure = t('family-no-room', { most: MOST_PROFILES });
    else
      await bringing.attempt(async () => {
        const count = await bringGames(games);
        if (count > 0) return void (failure = t('family-games-refused', { count }));
        notify(t('family-brought'), 'common/icon-check');
        onclose(true);
      });
  }
</script>

<Dialog
  title={t('family-open')}
  icon="common/icon-open"
  dismissible={!bringing.isRunning}
  onclose={() => onclose(false)}
>
  {#if name}<p class="soft-note"><bdi>{name}</bdi></p>{/if}
  {#if typeof contents === 'string'}
    <p class="alarm" role="alert">
      {t(`family-fault-${contents}`, { megabytes: MOST_MEGABYTES, most: MOST_PROFILES })}
      {t('family-unharmed')}
    </p>
  {/if}
  {#each refused.slice(0, MOST_PROFILES) as { called, fault, key }, at (at)}
    <p class="alarm" role="alert">{t(`family-refused-${fault}`, { name: called, key: key.slice(0, 60) })}</p>
  {/each}
  {#each arrivals.slice(0, 2 * MOST_PROFILES) as arrival (arrival.profile.id)}
    {const { profile, standing, here } = $derived(arrival)}
    {const among = $derived(candidatesFor(profile.id))}
    <section class="stack" data-brought={standing}>
      <div class="picture-list">
        <Face profile={here ?? profile} size="3em" />
        <h3 class="stack"><bdi {@attach fitted}>{profileName(here ?? profile)}</bdi></h3>
      </div>
      {#if standing === 'new' && among.length > 0}
        <ProfileChoice
          label={t('family-same-as', { name: profileName(profile) })}
          {among}
          value={String(choices[profile.id] ?? 'child')}
          newcomers={['child']}
          onchange={(same) => (choices[profile.id] = typeof same === 'string' ? undefined : same.id)}
        />
      {/if}
      <p class={standing === 'doomed' ? 'alarm' : 'small-print'}>{outcomeOf(arrival)}</p>
      {#if standing === 'deleted' || standing === 'doomed'}
        <Switch
          icon="common/icon-undo"
          label={t(`family-keep-${standing}`, { name: profileName(profile) })}
          bind:checked={() => !!choices[profile.id], (isOn) => (choices[profile.id] = isOn)}
        />
      {/if}
    </section>
  {/each}
  {#if counts.editions + counts.games > 0}<p class="small-print">{t('family-also', counts)}</p>{/if}
  {#if lessons.length}<p class="small-print">{t('family-lessons', { count: lessons.length })}</p>{/if}
  {#each deleted as each, at (at)}
    <Switch
      icon="common/icon-undo"
      label={t('family-keep-deleted', { name: each.name })}
      note={t(`family-${each.kind}-deleted`)}
      bind:checked={each.isWanted}
    />
  {/each}
  {#snippet footer()}
    {#if failure}<p class="alarm" role="alert">{failure}</p>{/if}
    {#if sheets.size + games.length > 0 && !failure}
      <Button
        icon="common/icon-{bringing.isRunning ? 'clock' : 'check'}"
        label={t('family-bring')}
        tone="sun"
        inactive={bringing.isRunning}
        onclick={accept}
      />
    {:else}
      <Button icon="common/icon-check" label={t('common-done')} tone="sun" onclick={() => onclose(false)} />
    {/if}
  {/snippet}
</Dialog>

<style>
  .alarm {
    font-size: var(--text);
    font-weight: 700;
  }

  section {
    gap: var(--gap-small);
  }
</style>
