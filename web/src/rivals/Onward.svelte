<!-- @component After a game against a rival: the next one if she has beaten it alone, or else the way to the ladder. -->
<script lang="ts">
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { childAt } from '$shared/profiles/seats';
  import { go } from '$shared/route.svelte';
  import { robotOf } from '$shared/table';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Button, RoundButton, Sprite } from '$shared/ui';
  import { challenge } from './challenge';
  import { ladderOf, rivalAmong } from './ladders';

  let { sitting }: { sitting: LiveSitting } = $props();

  const opening = new Task();

  const { game, players, results, edition, real_dice } = $derived(sitting.snapshot);
  const rival = $derived(rivalAmong(game, players));
  const victor = $derived(results.find(({ seat, beaten }) => beaten.length > 0 && sitting.isHere(seat)));
  const child = $derived(victor && players.length === 2 ? childAt(sitting.snapshot, victor.seat) : undefined);
  const next = $derived(rival && ladderOf(game).at(ladderOf(game).indexOf(rival) + 1));
</script>

{#if child && next}
  <Button
    icon={robotOf(next)}
    label={t(`bot-name-${next}`)}
    aria-label={t('rivals-next', { name: t(`bot-name-${next}`) })}
    tone="sea"
    data-next-rival={next}
    onclick={() =>
      opening.attempt(() => challenge(child, next, { game, edition: edition.shipped!, real_dice }))}
  />
{:else if rival}
  <RoundButton label={t('rivals-title')} onclick={() => go('rivals', game, edition.shipped ?? '')}>
    <Sprite name="rivals/ladder" size="72%" />
  </RoundButton>
{/if}
