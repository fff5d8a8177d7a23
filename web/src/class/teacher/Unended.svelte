<!-- @component Tablets never leave a lesson by themselves. So she is told of one that she did not end, and can end it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { attempt } from '$shared/attempt';
  import { t } from '$shared/text';
  import { Button } from '$shared/ui';
  import type { TeacherView } from '../line.svelte';
  import { endLesson, unendedBesides } from '../opening';
  import { classTitle } from '../signs';

  let { code }: { code: string } = $props();

  let others = $state.raw<TeacherView[]>([]);

  const look = async () => void (others = await unendedBesides(code));

  onMount(look);
</script>

{#each others as other (other.code)}
  <div class="caution centred-row" role="status" data-unended={other.code}>
    <p class="prose">{t('meeting-other-goes-on', { name: classTitle(other) })}</p>
    <Button
      icon="common/star"
      label={t('meeting-end-other')}
      onclick={() => attempt(() => endLesson(other.code)).then(look)}
    />
  </div>
{/each}

<style>
  p {
    flex: 1 1 14em;
  }
</style>
