<!-- @component The secret link of a family that a hosted table keeps, and the way to end it. -->
<script lang="ts">
  import { seal } from '$shared/envelope';
  import { keeper } from '$shared/facts/keeper.svelte';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Button, Dialog } from '$shared/ui';
  import LinkCard from '../party/LinkCard.svelte';
  import GrownUpSum from './GrownUpSum.svelte';
  import { FAMILY_LINK, type FamilyLink } from './link';

  let { link, onclose }: { link: FamilyLink; onclose: () => void } = $props();

  let isEnding = $state(false);
  let sum = $state<GrownUpSum>();
  const ending = new Task();

  async function end(): Promise<void> {
    if (sum?.isSolved() && (await ending.attempt(() => keeper.endKeeping()))) onclose();
  }
</script>

<Dialog title={t('keeping-link')} icon="common/icon-link" onaccept={end} {onclose}>
  {#if isEnding}
    <p>{t('keeping-end-warning')}</p>
    <GrownUpSum bind:this={sum} />
  {:else}
    <LinkCard link="{link.table}/#/open/{seal(FAMILY_LINK, link)}">
      <p class="small-print">{t('keeping-link-about')}</p>
    </LinkCard>
  {/if}
  {#snippet footer()}
    <Button
      icon="common/icon-bin"
      label={t(isEnding ? 'keeping-end-yes' : 'keeping-end')}
      onclick={isEnding ? end : () => (isEnding = true)}
    />
    <Button
      icon="common/icon-check"
      label={t(isEnding ? 'family-delete-no' : 'common-done')}
      tone="sun"
      onclick={onclose}
    />
  {/snippet}
</Dialog>
