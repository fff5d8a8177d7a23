<script lang="ts">
  import { profileName, type Profile } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import { deleteChild } from '$shared/profiles/identity';
  import { t } from '$shared/text';
  import { Button, Dialog, notify } from '$shared/ui';
  import GrownUpSum from './GrownUpSum.svelte';
  import { forgetTraces } from './naming';
  import { saveFamily } from './saving';
  import { mendSeats } from './upkeep';

  let { profile, onclose }: { profile: Profile; onclose: () => void } = $props();

  let sum: GrownUpSum;

  async function confirm(): Promise<void> {
    if (!sum.isSolved()) return;
    const [{ id, name }, called] = [profile, profileName(profile)];
    if (name) forgetTraces(JSON.stringify(name));
    deleteChild(id);
    await mendSeats();
    notify(t('family-deleted', { name: called }), 'common/icon-bin');
  }
</script>

<Dialog
  title={t('family-delete', { name: profileName(profile) })}
  icon="common/icon-bin"
  onaccept={confirm}
  {onclose}
>
  <div class="with-picture">
    <Face {profile} size="3.6em" />
    <p>{t('family-delete-warning')}</p>
  </div>
  <p class="small-print">{t('family-delete-games')}</p>
  <Button icon="common/icon-save" label={t('family-save-first')} onclick={() => saveFamily(profile)} />
  <GrownUpSum bind:this={sum} />
  {#snippet footer()}
    <Button icon="common/icon-bin" label={t('family-delete-yes')} onclick={confirm} />
    <Button icon="common/icon-check" label={t('family-delete-no')} tone="sun" onclick={onclose} />
  {/snippet}
</Dialog>

<style>
  p {
    min-width: 0;
  }
</style>
