<!-- @component Her three bests in one edition. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { fitted, Sprite } from '$shared/ui';
  import { faceOf } from '../games';

  let { game, bests }: { game: string; bests: Record<'score' | 'lead' | 'good', number> } = $props();

  const pictures = $derived({ score: faceOf(game).prize, lead: 'common/crown', good: 'common/star' });
</script>

<ul>
  {#each ['score', 'lead', 'good'] as const as best (best)}
    <li class="picture-tile" data-best={best}>
      <span class="with-icon">
        <Sprite name={pictures[best]} size="calc(var(--target) * 0.7)" />
        <b>{bests[best] || '–'}</b>
      </span>
      <span {@attach fitted}>{t(`rivals-best-${best}`)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--gap-small);
  }

  li {
    justify-content: start;
    border-color: transparent;
    background: var(--sand);
    text-align: center;
  }

  b {
    font-size: var(--text-title);
    font-weight: 900;
  }

  @media (max-width: 300px) {
    ul {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
