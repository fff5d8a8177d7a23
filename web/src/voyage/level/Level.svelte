<!-- @component A level, or a round of fresh puzzles: fetched, played, and written into her log. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { preload } from '$shared/art.svelte';
  import { pace } from '$shared/pace';
  import type { Profile } from '$shared/profiles';
  import { EARLY_STARS, logOf, noteStars, ROUNDS } from '$shared/profiles/voyage';
  import { hush } from '$shared/speech';
  import { t } from '$shared/text';
  import { Awaited } from '$shared/ui';
  import { unfinished } from '$shared/unfinished';
  import { faceOf } from '../../games';
  import { OPEN_SEA, roundOf } from '../requests';
  import Finish from './Finish.svelte';
  import OnCards from './OnCards.svelte';
  import OnTable from './OnTable.svelte';
  import { beginning, earnedIn, Trial, type RoundSoFar } from './trial.svelte';

  const props: { name: string; profile: Profile } = $props();
  const { name, profile } = untrack(() => ({ ...props }));

  const isFresh = name === OPEN_SEA;
  const kept = unfinished<RoundSoFar>(`voyage-round-${profile.id}-${name}`);
  let isShown = true;
  let loading = $state.raw(load());

  onDestroy(() => {
    isShown = false;
    pace.resume();
    hush();
  });

  async function load() {
    const progress =
      kept.read() ??
      beginning(await roundOf(name, logOf(profile.id), () => isShown), isFresh ? 'ask' : 'meet');
    const game = progress.round.puzzles[0].table?.game;
    const [parts] = await Promise.all([game ? faceOf(game).load() : undefined, preload(game ?? 'jelly')]);
    kept.keep(progress);
    return { trial: new Trial(progress, keep), parts };
  }

  function keep(progress: RoundSoFar): void {
    if (progress.phase === 'done') kept.forget();
    else kept.keep(progress);
    const { count, isFinal } = earnedIn(progress);
    if (isFresh && count === progress.stars.length)
      ROUNDS.note(profile.id, progress.id, progress.round.idea, 1);
    else if (!isFresh && isFinal) noteStars(profile.id, name, count);
    else if (!isFresh && count > 0) EARLY_STARS.note(profile.id, name, count, count);
  }
</script>

<Awaited answer={loading}>
  {#snippet children({ trial, parts })}
    {const title = $derived(isFresh ? t('voyage-fresh') : t(`voyage-level-${name}`))}
    {#if trial.now.phase === 'done'}
      <Finish {title} {profile} {isFresh} stars={trial.now.stars} onagain={() => (loading = load())} />
    {:else}
      {#key trial.now.at}
        {#if parts}<OnTable {trial} {title} {parts} {profile} />{:else}<OnCards {trial} {title} />{/if}
      {/key}
    {/if}
  {/snippet}
</Awaited>
