<!-- @component For a child who began on two devices, and so is here twice. -->
<script lang="ts">
  import { profileName, profiles, type Profile } from '$shared/profiles';
  import { joinProfiles } from '$shared/profiles/list.svelte';
  import ProfileChoice from '$shared/profiles/ProfileChoice.svelte';
  import { t } from '$shared/text';
  import { Button, Dialog } from '$shared/ui';
  import GrownUpSum from './GrownUpSum.svelte';

  let { profile, onclose }: { profile: Profile; onclose: () => void } = $props();

  let other = $state.raw<Profile>();
  let sum: GrownUpSum;

  function accept(): void {
    if (!other || !sum.isSolved()) return;
    const [kept, id] = [profile, other.id];
    onclose();
    joinProfiles(kept, id);
  }
</script>

<Dialog title={t('family-join')} icon="common/icon-people" onaccept={accept} {onclose}>
  <ProfileChoice
    label={t('family-join-whom', { name: profileName(profile) })}
    among={profiles().filter(({ id }) => id !== profile.id)}
    value={other?.id}
    onchange={(same) => (other = same as Profile)}
  />
  <p class="small-print">{t('family-joined')}</p>
  <GrownUpSum bind:this={sum} />
  {#snippet footer()}
    <Button
      icon="common/icon-check"
      label={t('family-join-yes')}
      tone="sun"
      inactive={!other}
      onclick={accept}
    />
  {/snippet}
</Dialog>
