<!-- @component A button for each game, which leads to its set-up with one seat far away. -->
<script lang="ts">
  import { editionEmblem } from '$shared/catalog';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button } from '$shared/ui';
  import { GAMES } from '../games';

  let { tone = 'sun' }: { tone?: 'sun' | 'cream' } = $props();
</script>

{#each GAMES as game (game)}
  <Button
    icon={editionEmblem(game, 'classic')}
    label={t(`game-name-${game}`)}
    {tone}
    wide
    onclick={() => go('new', game, 'far')}
  />
{/each}
