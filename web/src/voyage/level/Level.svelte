<!-- @component A level, or a round of fresh puzzles: fetched, played, and written into her log. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { preload } from '$shared/art.svelte';
  import { pace } from '$shared/pace';
  import type { Profile } from '$shared/profiles';
  import { EARLY_STARS, noteStars, ROUNDS } from '$shared/profiles/voyage';
  import { hush } from '$shared/speech';
  import { t } from '$shared/text';
  import { Awaited } from '$shared/ui';
  import { unfinished } from '$shared/unfinished';
  import { faceOf } from '../../games';
  import { errandOf, onErrand } from '../../lab/errand';
  import { noteTry } from '../history';
  import { OPEN_SEA, roundOf, type Round } from '../requests';
  import Finish from './Finish.svelte';
  import OnCards from './OnCards.svelte';
  import OnTable from './OnTable.svelte';
  import OnWays from './OnWays.svelte';
  import { beginning, earnedIn, firstTryIn, Trial, type RoundSoFar } from './trial.svelte';

  const props: { name: string; profile: Profile } = $props();
  const { name, profile } = untrack(() => ({ ...props }));

  const isFresh = name === OPEN_SEA;
  const kept = unfinished<RoundSoFar>(onErrand(`voyage-round-${profile.id}-${name}`));
  const errand = errandOf();
  let isShown = true;
  let loading = $state.raw(load());

  onDestroy(() => {
    isShown = false;
    pace.resume();
    hush();
  });

  async function load() {
    const progress = kept.read() ?? begun(await roundOf(name, profile.id, () => isShown));
    const games = progress.round.puzzles.map(({ table, turn }) => (table ?? turn?.start.table)?.game);
    const [parts] = await Promise.all([
      Promise.all(games.map(async (game) => (game ? faceOf(game).load() : undefined))),
      preload(...games.map((game) => game ?? 'jelly')),
    ]);
    kept.keep(progress);
    return { trial: new Trial(progress, keep), parts };
  }

  /** Only a level from a file opens with its tip. */
  function begun(round: Round): RoundSoFar {
    return beginning(round, round.puzzles[0].graded ? 'ask' : 'meet');
  }

  function beginAnew(): void {
    kept.forget();
    loading = load();
  }

  function keep(progress: RoundSoFar): void {
    if (progress.phase === 'done') kept.forget();
    else kept.keep(progress);
    if (errand?.child === null) return;
    const { graded } = progress.round.puzzles[progress.at];
    const isSolved = firstTryIn(progress);
    if (graded && isSolved !== undefined) noteTry(profile.id, graded, isSolved);
    const { count, isFinal } = earnedIn(progress);
    if (isFresh && count === progress.stars.length)
      ROUNDS.note(profile.id, progress.id, progress.round.idea, 1);
    else if (!isFresh && isFinal) noteStars(profile.id, name, count);
    else if (!isFresh && count > 0) EARLY_STARS.note(profile.id, name, count, count);
    if (isFinal) errand?.onfinished(count);
  }
</script>

<Awaited answer={loading}>
  {#snippet children({ trial, parts })}
    {const title = $derived(isFresh ? t('voyage-fresh') : t(`voyage-level-${name}`))}
    {#if trial.now.phase === 'done'}
      <Finish {title} {profile} {isFresh} stars={trial.now.stars} onagain={beginAnew} />
    {:else}
      {#key trial.now.at}
        {const table = $derived(parts[trial.now.at])}
        {#if trial.isOffTable}
          <OnWays {trial} {title} {profile} />
        {:else if table}
          <OnTable {trial} {title} parts={table} {profile} onlost={beginAnew} />
        {:else}
          <OnCards {trial} {title} />
        {/if}
      {/key}
    {/if}
  {/snippet}
</Awaited>
