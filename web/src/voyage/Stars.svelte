<!-- @component A row of stars, each `--star` wide: those earned, and hollow ones for the rest. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';

  /** `now` is the place of the one that she is playing for. */
  let { earned, now }: { earned: readonly boolean[]; now?: number } = $props();

  const count = $derived(earned.filter(Boolean).length);
</script>

<span
  class="stars"
  role="img"
  aria-label={t('voyage-stars', { count, most: earned.length })}
  data-stars={count}
>
  {#each earned as isEarned, at (at)}
    <span class={{ now: at === now }} data-star={at}>
      <Sprite name={isEarned ? 'common/star' : 'voyage/star-empty'} size="var(--star)" />
    </span>
  {/each}
</span>

<style>
  .stars {
    display: inline-flex;
    flex-direction: var(--stars-flow, row);
    align-items: center;
  }

  .now {
    transform: scale(1.25);
  }
</style>
