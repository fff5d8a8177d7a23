<!-- @component At a game's end: a best that she has bettered, and how to beat a rival that she has not. -->
<script lang="ts">
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { profileName } from '$shared/profiles';
  import { childAt, seatKey } from '$shared/profiles/seats';
  import { t } from '$shared/text';
  import { SpeakButton, Sprite } from '$shared/ui';
  import { speak } from '$shared/speech';
  import { isBestYet } from './bests';
  import { rivalAmong } from './ladders';
  import { outcomesOf } from './results';

  let { sitting }: { sitting: LiveSitting } = $props();

  const { code, game, players, results, scores } = $derived(sitting.snapshot);
  const rival = $derived(rivalAmong(game, players));
  const children = $derived(
    results.flatMap((result) => {
      const child = sitting.isHere(result.seat) && childAt(sitting.snapshot, result.seat);
      return child ? { ...result, child } : [];
    }),
  );
</script>

{#each children as { child, seat } (seat)}
  {#if isBestYet(outcomesOf(child.id, game), seatKey(code, seat))}
    <p class="placard with-picture" data-best-yet>
      <Sprite name="common/medal" size="calc(var(--target) * 0.7)" />
      {t('rivals-best-yet', { name: profileName(child), score: scores[seat] })}
    </p>
  {/if}
{/each}
{#if rival && children.length > 0 && !children.some(({ beaten }) => beaten.includes(rival))}
  <p class="placard with-picture" data-tip={rival}>
    <Sprite name="rivals/quirk-{rival}" size="var(--target)" />
    <span class="rest-of-row">{t(`rivals-tip-${rival}`)}</span>
    <SpeakButton
      label={t('common-hear-again')}
      onclick={() => speak(`rivals-tip-${rival}`, {}, { asked: true })}
    />
  </p>
{/if}

<style>
  p {
    flex: none;
    padding: 2px var(--gap);
    font-size: var(--text-small);
    text-align: left;
  }
</style>
